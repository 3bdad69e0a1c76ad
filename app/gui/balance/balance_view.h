#pragma once

#include "app/core/balance/baseline.h"
#include "app/gui/documents/pack_document.h"
#include "app/gui/shell/page.h"

class QComboBox;
class QProgressBar;
class QPushButton;
class QSpinBox;

namespace tensai::gui {

class Label;
class ReportBrowser;

/// The balance report of the pack in use. It is worked out only when asked for.
class BalanceView : public QWidget {
    Q_OBJECT

public:
    BalanceView(const Context& context, PackDocument& document);

private:
    /// Gets what a report is compared with, on the job's thread. May be empty.
    using Earlier = std::function<Baseline(const BalanceOptions&, const Progress&)>;

    struct Result {
        BalanceReport report;
        std::optional<Baseline> baseline;
    };

    BalanceOptions chosenOptions() const;

    /// The last report on other numbers, or else the pack before it was edited.
    Earlier likeliestEarlier() const;

    void measure(const Earlier& earlier);
    void runOrStop();
    void compareWithFile();
    void compareWith(const QByteArray& json);
    void savePage();
    void showState();

    Context context_;
    PackDocument& document_;
    QSpinBox* depth_;
    QComboBox* builds_;
    QPushButton* run_;
    QPushButton* compare_;
    QPushButton* save_;
    QProgressBar* progress_;
    Label* headline_;
    ReportBrowser* browser_;
    std::shared_ptr<const Result> result_;
    Earlier earlier_;
    Job measuring_;
};

} // namespace tensai::gui
