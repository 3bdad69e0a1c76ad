#pragma once

#include "app/gui/shell/page.h"
#include "app/gui/widgets/job.h"
#include "model/formats/team_text.h"

#include <QDialog>
#include <QStringListModel>

class QLineEdit;
class QListView;
class QPlainTextEdit;
class QPushButton;

namespace tensai::gui {

class Label;

/// Shows the teams in some text, or what is wrong with it, before anything is added.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const Context& context, const QString& text, QWidget* parent);

private:
    void setSource(const QString& text);
    void read();
    void showTeams(TeamsRead read);
    void showErrors(const QString& errors);
    void showOutcome(const QString& heading, Tone tone, const QString& remarks);
    void add();

    const Context& context_;
    QString source_;
    std::vector<Team> teams_;
    QStringListModel names_;
    QPlainTextEdit* text_;
    Label* heading_;
    QListView* list_;
    QPlainTextEdit* remarks_;
    QLineEdit* folder_;
    QPushButton* add_;
    Job reading_;
};

} // namespace tensai::gui
