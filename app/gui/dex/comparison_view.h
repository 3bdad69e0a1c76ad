#pragma once

#include "app/gui/documents/pack_document.h"
#include "app/gui/shell/page.h"

class QComboBox;

namespace tensai::gui {

class PatchNotesView;

/// Patch notes from one pack to another: those of the library, files, or the pack before today's edits.
class ComparisonView : public QWidget {
    Q_OBJECT

public:
    ComparisonView(const Context& context, PackDocument& document);

protected:
    void showEvent(QShowEvent* event) override;

private:
    /// A pack at hand, or one to be read from the library.
    struct Source {
        QString label;
        std::variant<PackPtr, PackId> pack;
    };

    void listSources();
    void addFile(const QString& path);
    void compare();

    Context context_;
    PackDocument& document_;
    std::vector<Source> files_;
    std::vector<Source> sources_;
    QComboBox* older_;
    QComboBox* newer_;
    PatchNotesView* notes_;
    bool chosenByUser_ = false;
    Job comparing_;
};

} // namespace tensai::gui
