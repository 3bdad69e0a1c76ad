#include "app/core/balance/balance_html.h"

#include "app/core/balance/goal_text.h"
#include "model/text.h"

namespace tensai {
namespace {

constexpr const char* pageHead = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin: 2.5rem 0 0 }
nav a { margin-right: 1em; white-space: nowrap }
table { border-collapse: collapse; margin: 1rem 0 }
th, td { padding: .25rem .75rem; text-align: left; border-bottom: 1px solid #8884 }
.figure { text-align: right; font-variant-numeric: tabular-nums }
.good { background: #2a53 } .bad { background: #e443 } .marked { font-weight: 600 }
.chart { display: grid; grid-template-columns: fit-content(14rem) 1fr max-content; column-gap: .75rem }
.track { position: relative }
.track > * { position: absolute; top: 20%; bottom: 20%; background: #47d; border-radius: 2px }
.track > .off { background: #d54 }
.track > .limit { top: 0; bottom: 0; width: 1px; background: #888 }
</style>
)";

/// The one way in which text gets onto the page.
QString tagged(const QString& tag, const QString& text, const QString& style = {}) {
    return fill("<%1%2>%3</%1>", tag, style.isEmpty() ? style : " class=\"" + style + '"',
                text.toHtmlEscaped());
}

QString chartHtml(const BarChart& chart) {
    if (chart.bars.empty())
        return {};
    const std::pair<double, double> range = chart.range();
    const auto percent = [&](double span) {
        return QString::number(100 * span / (range.second - range.first), 'f', 2) + '%';
    };
    QString limits;
    for (const double limit : chart.limits)
        limits += fill(R"(<i class="limit" style="left:%1"></i>)", percent(limit - range.first));
    QString html = R"(<div class="chart" aria-hidden="true">)";
    for (const ChartBar& bar : chart.bars)
        html += tagged("span", bar.label) +
                fill(R"(<span class="track"><i class="%1" style="left:%2;width:%3"></i>%4</span>)",
                     bar.offTarget ? "off" : "on", percent(std::min(bar.value, 0.0) - range.first),
                     percent(std::abs(bar.value)), limits) +
                tagged("span", bar.text, "figure") + '\n';
    return html + "</div>\n";
}

QString styleOfCell(const DataColumn& column, const DataCell& cell) {
    QStringList styles;
    if (column.kind == DataColumn::Kind::Figures)
        styles << "figure";
    if (const double heat = cell.heat.value_or(0); std::abs(heat) > goal::furthestMean)
        styles << (heat > 0 ? "good" : "bad");
    if (cell.marked)
        styles << "marked";
    return styles.join(' ');
}

QString tableHtml(const DataTable& table) {
    QString html = "<table><tr>";
    for (const DataColumn& column : table.columns)
        html += tagged("th", column.title, styleOfCell(column, {}));
    for (const std::vector<DataCell>& row : table.rows) {
        html += "</tr>\n<tr>";
        for (std::size_t index = 0; index < row.size(); ++index)
            html += tagged("td", row[index].wholeText(), styleOfCell(table.columns[index], row[index]));
    }
    return html + "</tr></table>\n";
}

} // namespace

QByteArray balancePage(const BalanceReport& report, const std::optional<Baseline>& baseline) {
    QString links;
    QString body;
    int number = 0;
    for (const BalanceSection& section : sectionsOf(report, baseline)) {
        links += fill("<a href=\"#part%1\">%2</a>\n", ++number, tagged("span", section.title));
        body += fill("<section id=\"part%1\">", number) + tagged("h2", section.title) +
                tagged("p", section.explanation) + chartHtml(section.chart) +
                (section.table.rows.empty() ? tagged("p", section.emptyText) : tableHtml(section.table)) +
                "</section>\n";
    }
    const QString title = fill(Tr::tr("Balance of %1"), report.pack->name());
    const QString source = fill(Tr::tr("Made by Tensai Lab from revision %1."), report.pack->revision());
    return (pageHead + tagged("title", title) + "</head><body>\n" + tagged("h1", title) +
            tagged("p", summaryOf(report) + ' ' + source) + "<nav>" + links + "</nav>\n" + body +
            "</body></html>\n")
        .toUtf8();
}

} // namespace tensai
