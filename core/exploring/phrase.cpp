#include "core/exploring/phrase.h"

#include "core/base/error.h"
#include "core/data/term_names.h"

#include <QRegularExpression>

namespace fuzzyscope {

namespace {

int termCalled(const Vocabulary& vocabulary, const std::string& name) {
    const std::string key = nameKey(name);
    std::vector<int> matches;
    for (const int term : vocabulary.termsInUse()) {
        const Term& own = vocabulary.terms[term];
        const std::string& group = vocabulary.groups[own.group].name;
        const bool isPlain = nameKey(own.name) == key;
        const bool isQualified = name.ends_with(':' + own.name) && nameKey(group + ':' + own.name) == key;
        if ((isPlain && own.group == 0) || isQualified)
            return term;
        if (isPlain || (nameKey(group) == key && key.ends_with(' ' + nameKey(own.name))))
            matches.push_back(term);
    }
    if (matches.size() > 1)
        throw Error("'", name, "' is in several groups; write it as GROUP:TERM");
    return matches.empty() ? noTerm : matches[0];
}

} // namespace

Phrase::Phrase(const std::string& text, std::initializer_list<std::string_view> keywords) {
    static const QRegularExpression word(R"re("((?:[^"]|"")*+)"|[()"]|[^\s(),"]+)re",
                                         QRegularExpression::UseUnicodePropertiesOption);
    for (const QRegularExpressionMatch& match : word.globalMatch(QString::fromStdString(text))) {
        if (match.captured() == "\"")
            throw Error("a quotation mark is not closed");
        if (m_words.size() == mostWords)
            throw Error("that is longer than the limit of ", mostWords, " words");
        if (match.hasCaptured(1)) {
            m_words.push_back({match.captured(1).replace("\"\"", "\"").toStdString()});
            continue;
        }
        const std::string key = match.captured().toLower().toStdString();
        m_words.push_back({match.captured().toStdString(), key, std::ranges::count(keywords, key) > 0});
    }
}

bool Phrase::take(std::string_view keyword) {
    const bool isNext = !isOver() && m_words[m_next].key == keyword;
    m_next += isNext ? 1 : 0;
    return isNext;
}

std::string Phrase::takeName() {
    std::string name;
    for (; !isOver() && !m_words[m_next].isKeyword; ++m_next)
        name += (name.empty() ? "" : " ") + m_words[m_next].text;
    if (name.empty())
        fail("a name");
    return name;
}

int Phrase::takeTerm(const Vocabulary& vocabulary) {
    const std::string name = takeName();
    int term = termCalled(vocabulary, name);
    if (term == noTerm && name.ends_with('s'))
        term = termCalled(vocabulary, name.substr(0, name.size() - 1));
    if (term == noTerm)
        throw Error("there is no term '", name, "'");
    return term;
}

void Phrase::fail(const std::string& expected) const {
    throw Error("expected ", expected, isOver() ? " at the end" : concat(" before '", m_words[m_next].text, "'"));
}

std::string Phrase::spelling(const Vocabulary& vocabulary, int term) {
    static const QRegularExpression simple(R"(^(?!(and|or|not|implies|very|somewhat)\z)[\w-]+\z)",
                                           QRegularExpression::CaseInsensitiveOption);
    const Term& own = vocabulary.terms[term];
    const auto namesakes = std::ranges::count_if(
        vocabulary.termsInUse(), [&](int other) { return nameKey(vocabulary.terms[other].name) == nameKey(own.name); });
    QString name = QString::fromStdString(
        own.group != 0 && namesakes > 1 ? vocabulary.groups[own.group].name + ':' + own.name : own.name);
    return (name.contains(simple) ? name : '"' + name.replace("\"", "\"\"") + '"').toStdString();
}

} // namespace fuzzyscope
