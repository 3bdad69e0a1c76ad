#pragma once

#include "app/gui/shell/page.h"
#include "app/gui/widgets/job.h"

#include <QDialog>

class QBoxLayout;
class QPushButton;

namespace tensai::gui {

class Label;
class PatchNotesView;

/// Shows what an import would change, and is accepted only once that is known.
class PackImportDialog : public QDialog {
    Q_OBJECT

public:
    PackImportDialog(const Context& context, QWidget* parent, const QString& question,
                     const QString& explanation);

    void setQuestion(const QString& question);

    /// What an import would come to. It is worked out away from the window's thread.
    struct Preview {
        PackPtr result;
        QStringList remarks;
        std::function<void()> ready; ///< Called on the window's thread, if set.
    };

    /// `work` must own whatever it reads. An `Error` that it throws is shown in place of the changes.
    void preview(std::function<Preview()> work);

protected:
    /// For controls above the changes.
    QBoxLayout& options() const { return *options_; }

private:
    Context context_;
    Label* question_;
    QBoxLayout* options_;
    Label* remarks_;
    PatchNotesView* notes_;
    QPushButton* copy_;
    QPushButton* import_;
    Job previewing_;
};

} // namespace tensai::gui
