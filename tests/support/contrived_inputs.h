#pragma once

#include "calc/arena/script.h"
#include "calc/arena/stage.h"
#include "model/error.h"
#include "model/formats/calculation_text.h"
#include "model/formats/chat_message.h"
#include "model/formats/csv.h"
#include "model/formats/pack_csv.h"
#include "model/formats/pack_json.h"
#include "model/formats/pasted_lines.h"
#include "model/formats/position_json.h"
#include "model/formats/replay_json.h"
#include "tests/support/sample_team.h"

// The inputs that give each reader the most work for their size.
namespace tensai::test {

struct LimitedReader {
    const char* name;
    qsizetype limit;
    void (*read)(const QByteArray& input);

    /// Empty if the input is read.
    QString refusalOf(const QByteArray& input) const {
        try {
            read(input);
        } catch (const Error& error) {
            return error.message();
        }
        return {};
    }
};

struct ContrivedInput {
    const char* name;
    QByteArray head;
    QByteArray piece; ///< Repeated, with a new number for any "#" each time.
    QByteArray tail;

    /// Within a piece of `size`, and no longer.
    QByteArray ofSize(qsizetype size) const {
        QByteArray input = head;
        for (int number = 1;; ++number) {
            const QByteArray next =
                piece.contains('#') ? QByteArray(piece).replace('#', QByteArray::number(number)) : piece;
            if (input.size() + next.size() + tail.size() > size)
                return input + tail;
            input += next;
        }
    }
};

struct ContrivedInputs {
    LimitedReader reader;
    std::vector<ContrivedInput> inputs;
};

inline std::vector<ContrivedInputs> contrivedInputs() {
    const QByteArray marks = "\u0301\u0316"; // Out of their standard order.
    const QByteArray code = frozenTeamCode.data();
    const QByteArray party = R"({"members":[{"creature":"Razor"}]})";
    const QByteArray position = R"({"sides":[)" + party + ',' + party + "]}\n";
    const QByteArray pack = R"({"format":1,"name":"A",)";
    QByteArray fields;
    for (std::size_t field = 1; field < maxJsonFields; ++field)
        fields += '"' + QByteArray::number(field) + "\":0,";

    return {
        {{"team text", maxPastedLength, [](const QByteArray& input) { readTeams(*samplePack(), input); }},
         {{"different lines of talk", "```\n```\n", "*#(a(a(a(a)@a)@a)@a)@\u00E9:)*\n"},
          {"short lines", "", "a\n"},
          {"one line of splits", "", "(a)@"},
          {"one line of accents", "a", marks},
          {"one line of ligatures", "a", "\uFDFA"}, // Each stands for 18 characters.
          {"lines of accents", "```\n```\n", "*#(a(a(a(" + marks.repeated(50) + ")@)@)@)@):)*\n"},
          {"lines of escapes", "```\n```\n",
           "*#(a(a(a(" + QByteArray("\\u0061").repeated(100) + ")@)@)@)@):)*\n"},
          {"signs of accents", "```\n```\n", "Sign: # " + marks.repeated(50) + '\n'},
          {"one line of emphasis", "a", "**a"},
          {"fences", "", "```a"},
          {"headings", "", "==#==\n"},
          {"codes", "", code + ' '},
          {"starts of codes", "", "TSN1ZZT"}}},
        {{"calculation", maxPastedLength,
          [](const QByteArray& input) { readCalculation(*samplePack(), input); }},
         {{"starts of codes", "", "TCALC1ZZT "}, {"starts of JSON", "", "```{ \"a\" \n"}}},
        {{"battle message", maxChatTextLength, [](const QByteArray& input) { readChatMessage(input); }},
         {{"messages", "", writeChatMessage({.history = "abcd"}).toUtf8()}}},
        {{"pack", maxPackBytes, [](const QByteArray& input) { readPack(input); }},
         {{"numbers", "[", "0.5,", "0]"},
          {"texts", "[", "\"\",", "0]"},
          {"small objects", "[", "{\"a\":{}},", "0]"},
          {"too many entries", pack + R"("moves":[)", R"({"id":#},)", "0]}"},
          {"fields", "{", "\"#\":0,", "\"\":0}"},
          {"full objects", "[", '{' + fields + "\"\":0},", "0]"},
          {"brackets", "", "["},
          {"brackets at the end", "", " ", QByteArray(maxJsonDepth + 1, '[')},
          {"a name of accents", pack + R"("moves":[{"id":1,"name":"A","action":"a)", marks, "\"}]}"},
          {"mistakes after a long list", pack + R"("family":[)", "[#.125],",
           "0],\"moves\":[" + QByteArray("0,").repeated(30) + "0]}"}}},
        {{"sheet", maxCsvBytes,
          [](const QByteArray& input) {
              readSheets(samplePack()->data(), std::array{Sheet{.text = input}});
          }},
         {{"cells", "move name,power\n", ","},
          {"columns", "move name,power", ",,,,,,,,,", ",x\n" + QByteArray("a\n").repeated(1'000)},
          {"rows", "passive name,traits,description\n", "Passive #,lock," + QByteArray(1'700, 'a') + '\n'},
          {"line breaks in a cell", "move name,description\nFlare,\"a", "\r\n", "a\""},
          {"accents in a cell", "move name,action\nFlare,a", marks},
          {"accents in many names", "name,description\n",
           '#' + marks.repeated(110) + ',' + QByteArray(1'300, 'a') + '\n'},
          {"accents above the headings", "name,power\n", (marks.repeated(30) + ',').repeated(999) + "#\n"},
          {"separators in a cell", "move name,effects\nFlare,", ";"},
          {"words in a cell", "move name,effects\nFlare,cure", " %"},
          {"names in a cell", "creature name,moves\nRazor,", "Snap;"}}},
        {{"positions", maxPositionBytes,
          [](const QByteArray& input) { readPositions(*samplePack(), input); }},
         {{"positions", "", position},
          {"numbers", "[", "0.5,", "0]"},
          {"full objects", "[", '{' + fields + "\"\":0},", "0]"},
          {"small objects", "[", "{\"a\":{}},", "0]"},
          {"objects with long keys", "[", "{\"" + QByteArray(30, 'a') + "\":0},", "0]"},
          {"long texts", "[", '"' + QByteArray(17, 'a') + "\",", "0]"},
          {"brackets after many positions", "", position, QByteArray(maxJsonDepth + 1, '[')},
          {"one key of accents", "{\"a", marks, "\":0}"},
          {"one text", "\"", "a", "\""}}},
        {{"replay", maxReplayBytes, [](const QByteArray& input) { readReplay(input); }},
         {{"a team of talk",
           R"({"replay":1,"revision":"a","pack":{"format":1,"name":"A"},"sides":[{"player":"A","team":"```\n```\n)",
           "Sign: # Fire\\n", R"("},{"player":"B"}]})"}}},
        {{"stage", arena::maxStageBytes,
          [](const QByteArray& input) { arena::readStage(*samplePack(), input); }},
         {{"a name of accents", R"({"enemies":[{"creature":"a)", marks, "\"}]}"}}},
        {{"script", arena::maxScriptBytes, [](const QByteArray& input) { arena::ScriptPlayer{input}; }},
         {{"blank lines", "", "\n"}, {"orders", "", "1 attack a closer\n"}}},
    };
}

} // namespace tensai::test
