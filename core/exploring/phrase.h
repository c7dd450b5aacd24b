#pragma once

#include "core/fuzzy/vocabulary.h"

#include <initializer_list>
#include <string_view>

namespace fuzzyscope {

/// Reads what a user typed about terms, word by word. Text in double quotes is one word, and never a keyword.
class Phrase {
public:
    static constexpr int mostWords = 400;

    /// Words that are not `keywords` make names. Throws if a quote is left open, or there are too many words.
    Phrase(const std::string& text, std::initializer_list<std::string_view> keywords);

    bool isOver() const { return m_next == m_words.size(); }
    /// Moves on if the next word is this one, in any letter case.
    bool take(std::string_view keyword);
    /// The words up to the next keyword. Throws if there are none.
    std::string takeName();
    /// Such a name as a term: its own, or GROUP:TERM, or that of a group that ends in it, as "closed loop" does in
    /// "loop". A plural does too. Throws if there is no such term.
    int takeTerm(const Vocabulary& vocabulary);
    /// Throws, saying what stands in the place of `expected`.
    [[noreturn]] void fail(const std::string& expected) const;

    /// A term's name in a form that reads back as that term.
    static std::string spelling(const Vocabulary& vocabulary, int term);

private:
    struct Word {
        std::string text;
        /// In lower case, or empty for one in quotes.
        std::string key;
        bool isKeyword = false;
    };

    std::vector<Word> m_words;
    std::size_t m_next = 0;
};

} // namespace fuzzyscope
