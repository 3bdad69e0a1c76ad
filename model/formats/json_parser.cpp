#include "model/formats/json_parser.h"

#include "model/error.h"
#include "model/formats/size_limit.h"
#include "model/names.h"
#include "model/text.h"

#include <QStringDecoder>

#include <nlohmann/json.hpp>

namespace tensai {
namespace {

/// Builds a document from the parser's events, and stops at the first thing that it will not have.
class StrictBuilder final : public Json::json_sax_t {
public:
    explicit StrictBuilder(Json& document) : slot_(&document) {}

    const QString& objection() const { return objection_; }

    /// How many bytes lead up to a syntax error. The parser itself reads one more to see where a number ends.
    std::size_t syntaxErrorAfter() const { return syntaxErrorAfter_; }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t&) override { return add(value); }
    bool string(string_t& value) override { return add(value); }
    bool binary(binary_t& value) override { return add(value); }
    bool start_object(std::size_t) override { return open(Json::value_t::object); }
    bool start_array(std::size_t) override { return open(Json::value_t::array); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        const auto [field, isNew] = open_.back()->get_ref<Json::object_t&>().try_emplace(name);
        slot_ = &field->second;
        return isNew ||
               refuse(fill(Tr::tr("The field %1 is given twice."), quoted(QString::fromStdString(name))));
    }

    bool parse_error(std::size_t position, const std::string&, const Json::exception& error) override {
        syntaxErrorAfter_ = position;
        const QString report = QString::fromUtf8(error.what());
        if (report.contains("ill-formed UTF-8"))
            return refuse(Tr::tr("This is not UTF-8 text. Save the file as UTF-8."));
        if (report.contains("unexpected end of input"))
            return refuse(Tr::tr("The JSON ends before all its brackets are closed."));
        if (report.contains("invalid literal"))
            return refuse(Tr::tr("This is not valid JSON: words belong in straight \"double\" quotation "
                                 "marks, and there can be no comments or code fences."));
        // The report reads "[code] place - cause; last read: text".
        const QString cause = report.section("; last read", 0, 0).section("] ", 1).section(" - ", -1);
        return refuse(fill(Tr::tr("This is not valid JSON: %1."), excerpt(cause)));
    }

private:
    bool add(Json value) {
        if (!open_.empty() && open_.back()->is_array())
            slot_ = &open_.back()->emplace_back();
        *slot_ = std::move(value);
        return true;
    }

    bool open(Json::value_t type) {
        add(type);
        open_.push_back(slot_);
        return true;
    }

    bool close() {
        open_.pop_back();
        return true;
    }

    bool refuse(const QString& cause) {
        objection_ = cause;
        return false;
    }

    Json* slot_;
    std::vector<Json*> open_;
    std::size_t syntaxErrorAfter_ = std::numeric_limits<std::size_t>::max();
    QString objection_;
};

/// UTF-8 without a byte-order mark. Unmarked bytes pass as they are, for the parser to judge.
std::string asUtf8(const QByteArray& bytes) {
    const auto marked = QStringConverter::encodingForData(bytes);
    if (!marked)
        return bytes.toStdString();
    QStringDecoder decoder(*marked);
    const QString text = decoder(bytes);
    if (decoder.hasError())
        throw Error(Tr::tr("The text has damaged characters. Save the file as UTF-8."));
    return text.toStdString();
}

} // namespace

JsonParser::JsonParser(const QByteArray& bytes, qsizetype maxBytes) {
    if (bytes.size() > maxBytes)
        throw tooLarge(maxBytes);
    text_.str(asUtf8(bytes));
    moveToNextDocument();
    if (atEnd())
        throw Error(Tr::tr("It is empty."));
    if (const auto excess = firstExcessIn(text_.view()))
        throw Error(placeOf(excess->offset), excess->cause);
}

Json JsonParser::next() {
    Json document;
    StrictBuilder builder(document);
    const std::size_t start = cursor();
    if (!Json::sax_parse(text_, &builder, Json::input_format_t::json, false))
        throw Error(placeOf(start + std::min(cursor() - start, builder.syntaxErrorAfter()) - 1),
                    builder.objection());
    // To see where a number ends, the parser has taken the byte after it.
    if (document.is_number() && !text_.eof())
        text_.unget();
    moveToNextDocument();
    return document;
}

Json JsonParser::only() {
    Json document = next();
    if (!atEnd())
        throw Error(placeOf(offset_), Tr::tr("The JSON has ended, but more text follows."));
    return document;
}

std::size_t JsonParser::cursor() {
    text_.clear();
    return static_cast<std::size_t>(text_.tellg());
}

void JsonParser::moveToNextDocument() {
    const std::string_view text = text_.view();
    const std::size_t start = std::min(text.find_first_not_of(" \t\r\n", cursor()), text.size());
    line_ += std::ranges::count(text.substr(offset_, start - offset_), '\n');
    offset_ = start;
}

QString JsonParser::placeOf(std::size_t offset) const {
    const std::string_view before = text_.view().substr(0, offset);
    const std::string_view onItsLine = before.substr(before.rfind('\n') + 1);
    return fill(Tr::tr("line %1, column %2"), std::ranges::count(before, '\n') + 1,
                QString::fromUtf8(QByteArrayView(onItsLine)).size() + 1);
}

std::string jsonString(const QString& text) {
    return Json(text.toStdString()).dump();
}

} // namespace tensai
