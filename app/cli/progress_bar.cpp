#include "app/cli/progress_bar.h"

#include <cstdio>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

namespace tensai::cli {
namespace {

bool errorsGoToTerminal() {
#if __has_include(<unistd.h>)
    return isatty(STDERR_FILENO) != 0;
#else
    return false;
#endif
}

} // namespace

ProgressBar::ProgressBar(QString title) : title_(std::move(title)) {}

ProgressBar::~ProgressBar() {
    if (percent_ >= 0)
        std::fputs("\r\x1b[K", stderr);
}

ProgressBar::operator Progress() {
    if (!errorsGoToTerminal())
        return {};
    draw(0);
    return [this](double done) { draw(static_cast<int>(done * 100)); };
}

void ProgressBar::draw(int percent) {
    constexpr int width = 30;
    if (std::exchange(percent_, percent) == percent)
        return;
    const QString bar = QString(percent * width / 100, u'#').leftJustified(width, u'.');
    std::fputs(QString("\r%1 [%2] %3%").arg(title_, bar, QString::number(percent)).toUtf8().constData(),
               stderr);
}

} // namespace tensai::cli
