#pragma once

#include "app/gui/theme/colors.h"

#include <QTableWidget>

namespace tensai::gui {

struct TableEntry {
    QString text;
    QIcon icon;
    Tone tone = Tone::Plain; ///< Muted greys the text; the others tint the background.
    QString tooltip;
};

using TableRow = std::vector<TableEntry>;

/// A small read-only table of plain text. Its first column takes what it needs, and the others share the
/// rest.
class ResultTable : public QTableWidget {
    Q_OBJECT

public:
    ResultTable(const char* objectName, const QString& accessibleName);

    /// Signals nothing, and keeps the current row if it can.
    void setRows(const TableRow& headings, const std::vector<TableRow>& rows);

    /// Signals nothing.
    void markRow(int row);

    QSize minimumSizeHint() const override { return {150, 80}; }
};

} // namespace tensai::gui
