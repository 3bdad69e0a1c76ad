#include "app/cli/console.h"

#include "model/error.h"
#include "model/formats/size_limit.h"
#include "model/names.h"
#include "model/text.h"

#include <QStringDecoder>

#include <nlohmann/json.hpp>

#include <algorithm>
#include <cerrno>
#include <cstdio>

namespace tensai::cli {
namespace {

[[noreturn]] void failToPrint() {
    const QString cause = qt_error_string(errno);
    throw Error(Tr::tr("standard output"), fill(Tr::tr("It cannot be written: %1."), cause));
}

} // namespace

void print(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size())
        failToPrint();
}

void printText(const QString& text) {
    print(text.toStdString());
}

void printLine(const QString& line) {
    printText(withoutControls(line) + u'\n');
}

void printJson(const Json& json) {
    print(json.dump() + '\n');
}

void flushOutput() {
    if (std::fflush(stdout) != 0)
        failToPrint();
}

void printNote(const QString& line) {
    std::fputs((withoutControls(line) + u'\n').toUtf8().constData(), stderr);
}

std::optional<QString> readLine() {
    QByteArray line;
    for (int byte = std::getchar(); byte != '\n'; byte = std::getchar()) {
        if (byte == EOF && line.isEmpty())
            return std::nullopt;
        if (byte == EOF)
            break;
        if (line.size() == maxLineBytes)
            throw tooLarge(maxLineBytes).within(Tr::tr("a line of standard input"));
        line += static_cast<char>(byte);
    }
    return QStringDecoder(QStringDecoder::Utf8)(line);
}

QString withoutControls(QString text) {
    std::ranges::replace_if(text, isControl, u' ');
    return text;
}

} // namespace tensai::cli
