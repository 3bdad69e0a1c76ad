#pragma once

#include "app/gui/dex/entry_draft.h"
#include "app/gui/shell/page.h"

#include <QTimer>

class QPushButton;
class QScrollArea;
class QStackedLayout;

namespace tensai::gui {

class EntryArticle;
class EntryBrowser;
class EntryForm;
class Label;

/// The lists beside one entry, which is shown as an article or as a form.
class EntriesView : public QWidget {
    Q_OBJECT

public:
    EntriesView(const Context& context, PackDocument& document, EntryDraft& draft);

    /// As a link does: Back leads to where the user was.
    void follow(EntryKey key);

    /// Opens the form at the field that a finding is about.
    void leadTo(const PackLocation& location);

    /// Saves what has been typed but not entered yet.
    void finishTyping();
    void startSearch();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    enum class Mode : std::uint8_t { Reading, Editing };

    QLayout* makeToolbar();
    QScrollArea& formArea(ListKind list);
    void display(std::optional<EntryKey> key, Mode mode);
    void showState();
    void followPack();
    void goBack();
    void edit(const PackLocation& location);

    /// Makes the edit in a pack of the user's own, and opens the form of its first entry.
    void add(std::function<PackEdit()> makeEdit);
    void deleteOrRestore();
    AnyEntry entry() const { return *findEntry(context_.pack(), *current_); }

    Context context_;
    PackDocument& document_;
    EntryDraft& draft_;
    PackPtr followed_;
    PackId packId_;
    std::optional<EntryKey> current_;
    Mode mode_ = Mode::Reading;
    std::vector<EntryKey> trail_;
    std::optional<EntryKey> found_;
    QTimer pauseInSearch_; ///< The article waits for it, so that typing never waits for the article.

    EntryBrowser* browser_;
    EntryArticle* article_;
    QScrollArea* articleArea_;
    EnumMap<ListKind, EntryForm*> forms_;
    EnumMap<ListKind, QScrollArea*> formAreas_;
    QStackedLayout* stack_;
    QPushButton* back_;
    Label* state_;
    QPushButton* copy_;
    QPushButton* delete_;
    QPushButton* edit_;
};

} // namespace tensai::gui
