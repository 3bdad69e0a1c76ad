#include "app/gui/matchups/improve_tab.h"
#include "app/gui/shell/pages.h"
#include "model/fields/fields.h"
#include "model/formats/pack_csv.h"
#include "model/formats/pack_json.h"
#include "model/pack_editing.h"
#include "tests/app/gui/support/window_driver.h"
#include "tests/support/suite.h"

#include <QTest>
#include <QtWidgets>

namespace tensai::test {

/// What must hold on every tab of every page, and in each dialog and pop-up.
class TourTest : public QObject {
    Q_OBJECT

    class MarkingTranslator : public QTranslator {
    public:
        static constexpr QChar mark = u'\u200B';

        MarkingTranslator() { QCoreApplication::installTranslator(this); }
        bool isEmpty() const override { return false; }
        QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                          int /*count*/) const override {
            return QString::fromUtf8(source) + mark;
        }
    };

    using Check = std::function<QStringList(const WindowDriver&)>;

    static QWidgetList shownIn(const WindowDriver& driver) {
        QWidgetList widgets = driver.top()->findChildren<QWidget*>();
        widgets.removeIf([](const QWidget* widget) { return !widget->isVisible(); });
        return widgets;
    }

    static QString nameOf(const QWidget* widget) {
        return widget->metaObject()->className() + (' ' + widget->objectName());
    }

    static QString spokenNameOf(QWidget* widget) {
        return QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name);
    }

    static void visitDialogs(const WindowDriver& driver, const std::function<void(const QString&)>& visit) {
        const auto visitTop = [&](const QString& opener) {
            if (driver.top() == &driver.window())
                qFatal("%s opened nothing", qPrintable(opener));
            visit(opener);
            driver.top()->close();
            driver.settle();
        };
        driver.showPage("matchups");
        auto* analyses = driver.find<QTabWidget>("matchupsTabs");
        analyses->setCurrentWidget(analyses->findChild<gui::ImproveTab*>());
        for (const auto& [page, button] : {std::pair{"teams", "importTeamsButton"},
                                           {"calculator", "myTeam"},
                                           {"calculator", "mySignField"},
                                           {"calculator", "myConditions"},
                                           {"matchups", "chooseCandidates"},
                                           {"dex", "renamePack"}}) {
            driver.showPage(page);
            driver.click(button);
            visitTop(button);
        }
        driver.trigger("houseRules");
        visitTop("houseRules");
        const PackData& pack = driver.context().pack().data();
        for (const QByteArray& text : {writePack(pack), writeSheet(pack, ListKind::Moves)}) {
            driver.paste(QString::fromUtf8(text));
            visitTop("an import");
        }

        driver.workspace().copyPack("Mine", Workspace::Teams::Move, {});
        driver.find<QTabBar>("dexViews")->setCurrentIndex(0);
        for (const ListKind list : every<ListKind>) {
            driver.click(keyOf(list) + "Button");
            driver.click("editEntry");
            visit("the form of " + keyOf(list));
            driver.click("editEntry");
        }
    }

    /// What the check finds, with the page.
    static QString faultsOnTour(const Check& check) {
        const WindowDriver driver;
        QStringList faults;
        const auto visit = [&](const QString& page) {
            driver.settle();
            for (const QString& fault : check(driver))
                faults << page + ": " + fault;
        };
        for (const gui::PageEntry& page : gui::pageEntries()) {
            driver.showPage(page.key);
            visit(page.key);
            for (QWidget* widget : shownIn(driver)) {
                auto* tabs = qobject_cast<QTabBar*>(widget);
                for (int tab = 1; tabs != nullptr && tab < tabs->count(); ++tab) {
                    tabs->setCurrentIndex(tab);
                    visit(page.key);
                }
            }
            if (page.id == gui::PageId::Battle) {
                driver.click("startBattle");
                visit(page.key);
            }
        }
        visitDialogs(driver, visit);
        faults.removeDuplicates();
        return faults.join('\n');
    }

    static QSet<const QWidget*> reachedByTab(const WindowDriver& driver) {
        constexpr int mostStops = 200;
        QSet<const QWidget*> reached;
        for (int press = 0; press < mostStops; ++press) {
            reached << QApplication::focusWidget();
            QTest::keyClick(driver.top()->windowHandle(), Qt::Key_Tab);
        }
        return reached;
    }

    /// Not the parts of a larger control, which that one's own keys work.
    static bool isControl(const QWidget* widget) {
        const auto isOne = [](const QWidget* candidate) {
            return std::ranges::any_of(std::array{"QAbstractButton", "QLineEdit", "QAbstractSpinBox",
                                                  "QComboBox", "QSlider", "QAbstractItemView", "QTabBar",
                                                  "QMenuBar"},
                                       [&](const char* kind) { return candidate->inherits(kind); });
        };
        return isOne(widget) && !isOne(widget->parentWidget());
    }

    /// Arrows lead through a set of buttons. A bar has a number beside it, and a picker's list its search
    /// field. An empty list needs none.
    static bool hasOtherKeys(const QWidget* widget) {
        if (const auto* button = qobject_cast<const QAbstractButton*>(widget))
            return !button->isChecked() && (button->autoExclusive() || button->group() != nullptr);
        if (const auto* list = qobject_cast<const QAbstractItemView*>(widget);
            list && list->model()->rowCount() == 0)
            return true;
        if (widget->inherits("QSlider"))
            return widget->parentWidget()->findChild<QSpinBox*>() != nullptr;
        return widget->inherits("QMenuBar") || widget->inherits("tensai::gui::PickList");
    }

    static QStringList wordsOn(QWidget* widget) {
        QStringList words{widget->accessibleName(), widget->property("placeholderText").toString()};
        if (widget->inherits("QAbstractButton") || widget->inherits("QLabel"))
            words << widget->property("text").toString();
        for (const QAction* action : widget->actions())
            words << action->text();
        const auto* tabs = qobject_cast<const QTabBar*>(widget);
        for (int tab = 0; tabs != nullptr && tab < tabs->count(); ++tab)
            words << tabs->tabText(tab);
        return words;
    }

private slots:
    void everyViewFitsASmallScreen() {
        QCOMPARE(faultsOnTour([](const WindowDriver& driver) {
                     return QRect(0, 0, 1280, 720).contains(driver.top()->rect()) ? QStringList()
                                                                                  : QStringList{"too big"};
                 }),
                 "");
    }

    void everyControlIsNamedForScreenReaders() {
        const QString faults = faultsOnTour([](const WindowDriver& driver) {
            QStringList nameless;
            for (QWidget* widget : shownIn(driver)) {
                if ((widget->focusPolicy() & Qt::TabFocus) != 0 && widget->focusProxy() == nullptr &&
                    !widget->inherits("QScrollArea") && spokenNameOf(widget).isEmpty())
                    nameless << nameOf(widget);
            }
            return nameless;
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void everyControlIsReachedByKeyboard() {
        const QString faults = faultsOnTour([](const WindowDriver& driver) {
            // A search that ends meanwhile may enable a control that Tab has already passed.
            QSet<const QWidget*> usable;
            for (const QWidget* widget : shownIn(driver)) {
                if (widget->isEnabled() && isControl(widget) && !hasOtherKeys(widget))
                    usable << widget;
            }
            const QSet<const QWidget*> reached = reachedByTab(driver);
            QStringList missed;
            for (const QWidget* widget : shownIn(driver)) {
                if (usable.contains(widget) && widget->isEnabled() && !reached.contains(widget))
                    missed << nameOf(widget);
            }
            return missed;
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }

    void everyWordIsTranslatedOrIsContent() {
        const MarkingTranslator translator;
        const QString faults = faultsOnTour([](const WindowDriver& driver) {
            QStringList content;
            forEachList(driver.context().pack().data(), [&](const auto& list) {
                for (const auto& entry : list)
                    content << entry.name << entry.description.split(": ");
            });
            for (const auto& [id, saved] : driver.context().teams.teams())
                content << saved.team.name;
            content.removeAll("");
            QStringList untranslated;
            for (QWidget* widget : shownIn(driver)) {
                for (const QString& words : wordsOn(widget)) {
                    const auto isIn = [&](const QString& name) { return words.contains(name); };
                    if (words.contains(QRegularExpression("[a-z]{3}")) &&
                        !words.contains(MarkingTranslator::mark) && std::ranges::none_of(content, isIn))
                        untranslated << words;
                }
            }
            return untranslated;
        });
        QVERIFY2(faults.isEmpty(), qPrintable(faults));
    }
};

TENSAI_SUITE(TourTest)

} // namespace tensai::test

#include "tour_test.moc"
