#pragma once

#include "core/fuzzy/term_reader.h"

namespace fuzzyscope {

/// A fuzzy statement about terms, such as "9 and not loop". Its operators are those of the CGAN's head.
class Expression {
public:
    /// Throws an Error that says what is wrong with the text, or which term the model lacks.
    Expression(const std::string& text, const Vocabulary& vocabulary, const TermReader& terms);

    /// For each row. It is NaN for one that is not placed.
    std::vector<float> truthsAt(const TermReader& terms, const Matrix& latents) const;

private:
    enum class Operation { Term, Not, Very, Somewhat, And, Or, Implies };
    struct Instruction {
        Operation operation;
        int term = noTerm;
    };

    /// In postfix order.
    std::vector<Instruction> m_program;
};

} // namespace fuzzyscope
