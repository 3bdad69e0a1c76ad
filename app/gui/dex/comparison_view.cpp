#include "app/gui/dex/comparison_view.h"

#include "app/core/files.h"
#include "app/gui/dex/pack_exchange.h"
#include "app/gui/dex/patch_notes_view.h"
#include "app/gui/widgets/card.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/dialogs.h"
#include "app/gui/widgets/label.h"
#include "app/gui/widgets/layouts.h"
#include "model/formats/pack_json.h"
#include "model/text.h"

#include <QComboBox>
#include <QFileInfo>

namespace tensai::gui {

ComparisonView::ComparisonView(const Context& context, PackDocument& document)
    : context_(context), document_(document), older_(named(new QComboBox, "olderPack", Tr::tr("Older pack"))),
      newer_(named(new QComboBox, "newerPack", Tr::tr("Newer pack"))), notes_(new PatchNotesView) {
    QPushButton* open = button("compareFile", Tr::tr("A file…"), "folder");
    open->setAccessibleName(Tr::tr("Compare with a file"));
    QPushButton* copy = button("copyNotes", Tr::tr("Copy the notes"), "clipboard");
    setLayout(column({row({new Label(Tr::tr("From")),
                           {older_, 2},
                           new Label(Tr::tr("to")),
                           {newer_, 2},
                           open,
                           Stretch{},
                           copy}),
                      {new Card(column({notes_})), 1}}));

    for (QComboBox* box : {older_, newer_}) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        connect(box, &QComboBox::activated, this, [this] {
            chosenByUser_ = true;
            compare();
        });
    }
    connect(open, &QPushButton::clicked, this, [this] {
        askFileToOpen(this, Tr::tr("Compare with a file"), Tr::tr("Packs (*.json);;All files (*)"),
                      [this](const QString& path) { addFile(path); });
    });
    connect(copy, &QPushButton::clicked, this,
            [this] { context_.navigator.copy(notes_->notes().text(), Tr::tr("Copied the patch notes.")); });
    connect(&comparing_, &Job::failed, this,
            [this](const QString& message) { notes_->setProblems(message.split('\n')); });
    connect(&context.workspace, &Workspace::packChanged, this, [this] {
        if (isVisible())
            showEvent(nullptr);
    });
}

void ComparisonView::showEvent(QShowEvent* /*event*/) {
    attempt(this, Tr::tr("The packs could not be listed."), [this] {
        listSources();
        compare();
    });
}

void ComparisonView::listSources() {
    const Pack& inUse = context_.pack();
    sources_ = {{fill(Tr::tr("%1, as it is now"), inUse.name()), document_.pack()},
                {fill(Tr::tr("%1, before these edits"), inUse.name()), document_.packAtFirst()}};
    // At first, what it was most likely made from: the oldest other pack of its family, if there is one.
    int likeliest = 1;
    for (const PackSummary& stored : context_.workspace.packs()) {
        if (stored.id == context_.workspace.packId())
            continue;
        if (likeliest == 1 && sameName(stored.family, inUse.family()))
            likeliest = static_cast<int>(sources_.size());
        sources_.push_back({nameAndRevision(stored.name, stored.revision), stored.id});
    }
    sources_.insert(sources_.end(), files_.begin(), files_.end());

    for (const auto& [box, fallback] : {std::pair(older_, likeliest), std::pair(newer_, 0)}) {
        const QString chosen = box->currentText();
        box->clear();
        for (const Source& source : sources_)
            box->addItem(source.label);
        box->setCurrentIndex(chosenByUser_ && box->findText(chosen) >= 0 ? box->findText(chosen) : fallback);
    }
}

void ComparisonView::addFile(const QString& path) {
    comparing_.start([this, path](const Job::Run& run) {
        run.post([this, file = Source{QFileInfo(path).fileName(), readPack(readFile(path, maxPackBytes))}] {
            std::erase_if(files_, [&](const Source& other) { return other.label == file.label; });
            files_.push_back(file);
            chosenByUser_ = true;
            showEvent(nullptr);
            older_->setCurrentIndex(older_->findText(file.label));
            compare();
        });
    });
}

void ComparisonView::compare() {
    comparing_.start([this, older = sources_[older_->currentIndex()],
                      newer = sources_[newer_->currentIndex()],
                      read = context_.workspace.packReader()](const Job::Run& run) {
        const auto packOf = [&](const Source& source) {
            const auto* id = std::get_if<PackId>(&source.pack);
            return id != nullptr ? read(*id) : std::get<PackPtr>(source.pack);
        };
        run.post([this, notes = comparePacks(packOf(older)->data(), packOf(newer)->data())] {
            notes_->setNotes(notes);
        });
    });
}

} // namespace tensai::gui
