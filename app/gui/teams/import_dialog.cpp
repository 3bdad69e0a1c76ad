#include "app/gui/teams/import_dialog.h"

#include "app/core/files.h"
#include "app/gui/builder/team_rows.h"
#include "app/gui/theme/painting.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/text.h"

#include <QHelpEvent>
#include <QListView>
#include <QPlainTextEdit>
#include <QShortcut>
#include <QToolTip>

namespace tensai::gui {
namespace {

/// A text box would hold the window over more.
constexpr qsizetype longestTextShown = 100'000;

QString verdictOn(std::span<const TeamProblem> problems) {
    QStringList sentences;
    for (const TeamProblem& problem : problems)
        sentences << problem.sentence;
    return sentences.join(u' ');
}

class ImportRows : public QStyledItemDelegate {
public:
    ImportRows(const Context& context, const std::vector<Team>& teams, QObject* parent)
        : QStyledItemDelegate(parent), context_(context), teams_(teams) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        constexpr int teamWidth = 196;
        const Team& team = teams_[index.row()];
        const QRect& rect = option.rect;
        paintTeamRow(*painter, {rect.left(), rect.top() + 2, teamWidth, teamRowHeight()}, context_.pack(),
                     team);
        const auto problems = checkTeam(context_.pack(), team);
        const Standing standing = standingOf(problems);
        QRect line(teamWidth + gap, rect.top() + 5, rect.width() - teamWidth - 2 * gap,
                   (rect.height() - 8) / 3);
        paintText(*painter, line, standing.word, TextStyle::Caption, standing.tone);
        if (!problems.empty()) {
            for (const QString& text :
                 {problems.front().sentence, verdictOn(std::span(problems).subspan(1))}) {
                line.translate(0, line.height());
                paintText(*painter, line, text, TextStyle::Small, Tone::Muted);
            }
        }
        painter->fillRect(rect.left(), rect.bottom(), rect.width(), 1, colors().raised);
    }

    bool helpEvent(QHelpEvent* event, QAbstractItemView* view, const QStyleOptionViewItem& /*option*/,
                   const QModelIndex& index) override {
        if (index.isValid()) {
            QToolTip::showText(event->globalPos(),
                               plainTooltip(verdictOn(checkTeam(context_.pack(), teams_[index.row()]))),
                               view);
        }
        return true;
    }

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return {0, teamRowHeight() + tightGap};
    }

private:
    const Context& context_;
    const std::vector<Team>& teams_;
};

} // namespace

ImportDialog::ImportDialog(const Context& context, const QString& text, QWidget* parent)
    : QDialog(parent), context_(context),
      text_(named(new QPlainTextEdit, "importText", Tr::tr("Team text or codes"))),
      heading_(new Label({}, TextStyle::Strong)),
      list_(named(new QListView, "importTeams", Tr::tr("The teams found"))),
      remarks_(named(new QPlainTextEdit, "importRemarks", Tr::tr("Notes and errors"))),
      folder_(named(new QLineEdit, "importFolder", Tr::tr("The folder to add them to"))),
      add_(primaryButton("importAdd", {})) {
    setObjectName("importDialog");
    setWindowTitle(Tr::tr("Import teams"));
    heading_->setObjectName("importHeading");
    text_->setTabChangesFocus(true);
    remarks_->setReadOnly(true);
    folder_->setPlaceholderText(Tr::tr("Folder (optional)"));
    list_->setModel(&names_);
    list_->setItemDelegate(new ImportRows(context, teams_, list_));
    list_->setUniformItemSizes(true);
    list_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    QPushButton* open = button("importOpen", Tr::tr("Open a file…"), "folder");
    QPushButton* cancel = button("importCancel", Tr::tr("Cancel"));
    add_->setDefault(true);

    setLayout(column({{row({{column({new Label(Tr::tr("Team text or codes"), TextStyle::Strong), text_}), 2},
                            {column({heading_->elided(), {list_, 3}, {remarks_, 1}}), 3}},
                           wideGap),
                       1},
                      row({open, Stretch{}, folder_, cancel, add_})},
                     wideGap));
    layout()->setContentsMargins(wideGap, wideGap, wideGap, wideGap);
    resize(880, 500);

    connect(text_, &QPlainTextEdit::textChanged, this, [this] {
        source_ = text_->toPlainText();
        read();
    });
    connect(open, &QPushButton::clicked, this, [this] {
        askFileToRead(
            this, Tr::tr("Import teams"), Tr::tr("Text (*.txt *.md);;All files (*)"),
            [this](const QString& path) { return [this, text = readTextFile(path)] { setSource(text); }; });
    });
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(add_, &QPushButton::clicked, this, &ImportDialog::add);
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, add_, &QPushButton::click);
    connect(&reading_, &Job::failed, this, &ImportDialog::showErrors);
    connect(&context.teams, &TeamsDocument::reloaded, this, [this] { setSource(QString(source_)); });
    setSource(text);
    // So that Enter adds what was pasted, as soon as it has been read.
    (text.isEmpty() ? static_cast<QWidget*>(text_) : folder_)->setFocus();
}

void ImportDialog::setSource(const QString& text) {
    const bool isShown = text.size() <= longestTextShown;
    const QSignalBlocker blocker(text_);
    text_->setPlaceholderText(isShown ? Tr::tr("Paste team text or team codes here.")
                                      : Tr::tr("The text is too long to show."));
    text_->setPlainText(isShown ? text : QString());
    source_ = text;
    teams_.clear();
    showOutcome(Tr::tr("Reading…"), Tone::Muted, {});
    read();
}

void ImportDialog::read() {
    add_->setEnabled(false);
    if (QStringView(source_).trimmed().isEmpty()) {
        reading_.cancel();
        teams_.clear();
        showOutcome(Tr::tr("The teams appear here before anything is added."), Tone::Muted, {});
        return;
    }
    reading_.start([this, pack = context_.teams.pack(), text = source_](const Job::Run& run) {
        run.post([this, read = readTeams(*pack, text)]() mutable { showTeams(std::move(read)); });
    });
}

void ImportDialog::showTeams(TeamsRead read) {
    teams_ = std::move(read.teams);
    for (Team& team : teams_) {
        if (team.name.isEmpty())
            team.name = Tr::tr("Imported team");
    }
    showOutcome(counted(std::ssize(teams_), Tr::tr("1 team found. It will be added beside yours."),
                        Tr::tr("%1 teams found. They will be added beside yours.")),
                Tone::Plain, read.notes.join(u'\n'));
}

void ImportDialog::showErrors(const QString& errors) {
    teams_.clear();
    showOutcome(text_->document()->isEmpty()
                    ? Tr::tr("This cannot be imported yet. Mend it where it came from.")
                    : Tr::tr("This cannot be imported yet. You can mend the text here."),
                Tone::Bad, errors);
}

void ImportDialog::showOutcome(const QString& heading, Tone tone, const QString& remarks) {
    QStringList names;
    for (const Team& team : teams_)
        names << team.name;
    names_.setStringList(names);
    heading_->setText(heading);
    heading_->setTone(tone);
    remarks_->setPlainText(remarks);
    remarks_->setVisible(!remarks.isEmpty());
    list_->setVisible(tone != Tone::Bad);
    add_->setText(teams_.size() > 1 ? fill(Tr::tr("Add %1 teams"), teams_.size()) : Tr::tr("Add the team"));
    add_->setEnabled(!teams_.empty());
}

void ImportDialog::add() {
    const auto count = std::ssize(teams_);
    const QString step = counted(count, Tr::tr("Import team"), Tr::tr("Import %1 teams"));
    const auto tell = [this, count](const std::vector<TeamId>&) {
        context_.navigator.notify(
            counted(count, Tr::tr("The team is added."), Tr::tr("%1 teams are added.")));
        accept();
    };
    context_.teams.add(teams_, folder_->text().simplified(), step,
                       {this, tell, waitingIn(*this, showingError(this, Tr::tr("Nothing was imported.")))});
}

} // namespace tensai::gui
