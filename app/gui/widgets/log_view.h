#pragma once

#include "app/gui/widgets/prose.h"

#include <QTextEdit>

namespace tensai::gui {

struct LogLine {
    TextRun run;
    QString tooltip; ///< Plain text; may be empty.
};

struct LogSection {
    QString heading;
    std::vector<LogLine> lines;
};

/// What has happened, in sections, with the newest in view. Its text is plain, and can be selected and
/// copied.
class LogView : public QTextEdit {
    Q_OBJECT

public:
    LogView();

    std::size_t sectionCount() const { return sections_.size(); }
    void addSection(LogSection section);

    /// Drops all but the first `count` sections.
    void keepSections(std::size_t count);

private:
    void write(const LogSection& section);

    std::vector<LogSection> sections_;
    std::vector<int> starts_; ///< Of each section in the document.
};

} // namespace tensai::gui
