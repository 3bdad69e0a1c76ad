#include "app/gui/balance/balance_view.h"

#include "app/core/balance/balance_html.h"
#include "app/core/balance/balance_json.h"
#include "app/core/balance/goal_text.h"
#include "app/core/files.h"
#include "app/gui/balance/report_browser.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/formats/pack_json.h"
#include "model/text.h"

#include <QComboBox>
#include <QProgressBar>
#include <QSpinBox>

namespace tensai::gui {
namespace {

constexpr int deepestReport = 6;

} // namespace

BalanceView::BalanceView(const Context& context, PackDocument& document)
    : context_(context), document_(document),
      depth_(named(new QSpinBox, "balanceDepth", Tr::tr("Turns to look ahead"))),
      builds_(named(new QComboBox, "balanceBuilds", Tr::tr("Builds"))),
      run_(primaryButton("runBalance", Tr::tr("Measure the balance"))),
      compare_(button("compareBalance", Tr::tr("Compare with a file…"), "folder")),
      save_(button("saveBalance", Tr::tr("Save as a page…"), "box-arrow-up")),
      progress_(named(new QProgressBar, "balanceProgress", Tr::tr("How much has been worked out"))),
      headline_(new Label({}, TextStyle::Strong)), browser_(new ReportBrowser) {
    depth_->setRange(1, deepestReport);
    depth_->setValue(usualDuelDepth);
    depth_->setToolTip(Tr::tr("Each further turn takes about eight times as long."));
    builds_->addItem(Tr::tr("Ready-made builds"));
    builds_->addItem(Tr::tr("Quick search for best builds"), static_cast<int>(Effort::Quick));
    builds_->addItem(Tr::tr("Longer search for best builds"), static_cast<int>(Effort::Usual));
    progress_->setTextVisible(false);
    progress_->setFixedHeight(gap);
    headline_->setObjectName("balanceHeadline");
    setLayout(column({row({new Label(Tr::tr("Turns ahead")),
                           depth_,
                           builds_,
                           run_,
                           {progress_, 2},
                           Stretch{},
                           compare_,
                           save_}),
                      headline_->elided(),
                      {browser_, 1}}));

    connect(run_, &QPushButton::clicked, this, &BalanceView::runOrStop);
    connect(compare_, &QPushButton::clicked, this, &BalanceView::compareWithFile);
    connect(save_, &QPushButton::clicked, this, &BalanceView::savePage);
    connect(&context.workspace, &Workspace::packChanged, this, &BalanceView::showState);
    connect(&measuring_, &Job::finished, this, &BalanceView::showState);
    connect(&measuring_, &Job::failed, this, [this](const QString& message) {
        measuring_.cancel();
        // A report of another depth would otherwise fail every later run too.
        earlier_ = {};
        showState();
        showError(this, Tr::tr("The balance could not be measured."), message);
    });
    showState();
}

BalanceOptions BalanceView::chosenOptions() const {
    BalanceOptions options{.solving = {.depth = depth_->value()}};
    if (const QVariant effort = builds_->currentData(); effort.isValid())
        options.search = static_cast<Effort>(effort.toInt());
    return options;
}

BalanceView::Earlier BalanceView::likeliestEarlier() const {
    const PackPtr pack = result_ ? result_->report.pack : document_.packAtFirst();
    if (pack->revision() == document_.pack()->revision())
        return earlier_;
    return [pack, last = result_](const BalanceOptions& options, const Progress& progress) {
        if (last && last->report.depth == options.solving.depth)
            return baselineOf(last->report);
        return baselineOfPack(pack, options, progress);
    };
}

void BalanceView::measure(const Earlier& earlier) {
    progress_->setValue(0);
    measuring_.start([this, earlier, pack = document_.pack(), chosen = chosenOptions()](const Job::Run& run) {
        BalanceOptions options = chosen;
        options.solving.stop = run.stop();
        int told = 0;
        const Progress progress = [&](double done) {
            if (const auto percent = static_cast<int>(100 * done); percent != told)
                run.post([this, value = told = percent] { progress_->setValue(value); });
        };
        const auto result = std::make_shared<Result>();
        constexpr double earlierPart = 0.3;
        if (earlier)
            result->baseline = earlier(options, partOf(progress, 0, earlierPart));
        result->report = measureBalance(pack, options, partOf(progress, told / 100.0, 1));
        run.post([this, earlier, result, sections = sectionsOf(result->report, result->baseline)] {
            result_ = result;
            earlier_ = earlier;
            browser_->setSections(result->report.pack, sections);
            if (result->baseline)
                browser_->showLastSection();
        });
    });
    showState();
}

void BalanceView::runOrStop() {
    if (!measuring_.isRunning()) {
        measure(likeliestEarlier());
        return;
    }
    measuring_.cancel();
    showState();
}

void BalanceView::compareWithFile() {
    askFileToRead(this, Tr::tr("Compare with a pack or an earlier report"),
                  Tr::tr("Packs and reports (*.json);;All files (*)"), [this](const QString& path) {
                      return [this, json = readFile(path, maxPackBytes)] { compareWith(json); };
                  });
}

void BalanceView::compareWith(const QByteArray& json) {
    measure([json](const BalanceOptions& options, const Progress& progress) {
        return baselineFrom(json, options, progress);
    });
}

void BalanceView::savePage() {
    askFileToSave(
        this, Tr::tr("Save the report as a page"), Tr::tr("Web pages (*.html)"),
        fill(Tr::tr("Balance of %1"), result_->report.pack->name()) + ".html",
        [result = result_] { return balancePage(result->report, result->baseline); },
        context_.navigator.tellingOfFile());
}

void BalanceView::showState() {
    const bool running = measuring_.isRunning();
    const bool stale = result_ && result_->report.pack->revision() != document_.pack()->revision();
    run_->setText(running ? Tr::tr("Stop") : Tr::tr("Measure the balance"));
    progress_->setVisible(running);
    compare_->setEnabled(!running);
    save_->setEnabled(result_ != nullptr);
    headline_->setTone(stale && !running ? Tone::Warning : Tone::Plain);
    if (running)
        headline_->setText(Tr::tr("Solving every duel, and playing battles out…"));
    else if (stale)
        headline_->setText(
            Tr::tr("The pack has changed since this report. Measure again to see what moved."));
    else if (result_)
        headline_->setText(summaryOf(result_->report));
    else
        headline_->setText(
            Tr::tr("See which creatures, moves and items are too strong or too weak in best play."));
}

} // namespace tensai::gui
