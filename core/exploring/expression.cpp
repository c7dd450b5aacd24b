#include "core/exploring/expression.h"

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/exploring/phrase.h"
#include "core/fuzzy/operators.h"
#include "core/learning/options.h"

#include <array>

namespace fuzzyscope {

Expression::Expression(const std::string& text, const Vocabulary& vocabulary, const TermReader& terms) {
    using enum Operation;
    using Spelt = std::pair<const char*, Operation>;
    constexpr std::array prefixes{Spelt{"not", Not}, Spelt{"very", Very}, Spelt{"somewhat", Somewhat}};
    constexpr std::array infixes{Spelt{"and", And}, Spelt{"or", Or}, Spelt{"implies", Implies}};
    Phrase phrase(text, {"not", "very", "somewhat", "and", "or", "implies", "(", ")"});
    const auto takeOneOf = [&](const auto& choices) -> std::optional<Operation> {
        for (const auto& [word, operation] : choices)
            if (phrase.take(word))
                return operation;
        return std::nullopt;
    };

    // Dijkstra's shunting yard, with a list of waiting operations for each open bracket. An earlier Operation binds
    // more tightly.
    std::vector<std::vector<Operation>> waiting(1);
    const auto flush = [&](Operation loosest) {
        for (std::vector<Operation>& own = waiting.back(); !own.empty() && own.back() <= loosest; own.pop_back())
            m_program.push_back({own.back()});
    };
    while (true) {
        if (const std::optional<Operation> prefix = takeOneOf(prefixes)) {
            waiting.back().push_back(*prefix);
            continue;
        }
        if (phrase.take("(")) {
            waiting.emplace_back();
            continue;
        }
        m_program.push_back({Term, phrase.takeTerm(vocabulary)});
        if (!terms.knows(m_program.back().term))
            throw Error("the model has yet to learn '", vocabulary.terms[m_program.back().term].name,
                        "'; train it first");
        for (; waiting.size() > 1 && phrase.take(")"); waiting.pop_back())
            flush(Implies);
        const std::optional<Operation> infix = takeOneOf(infixes);
        if (!infix)
            break;
        flush(std::min(*infix, Or)); // "a implies b implies c" groups from the right.
        waiting.back().push_back(*infix);
    }
    if (waiting.size() > 1 || !phrase.isOver())
        phrase.fail(waiting.size() > 1 ? "')'" : "'and', 'or' or 'implies'");
    flush(Implies);
}

std::vector<float> Expression::truthsAt(const TermReader& terms, const Matrix& latents) const {
    std::vector<float> truths(latents.rows);
    inPieces(latents.rows, 1 << 15, allCores(), [&](int first, int count) {
        std::vector<Truth> stack;
        const auto join = [&](Truth (*both)(Truth, Truth)) {
            const Truth right = stack.back();
            stack.pop_back();
            stack.back() = both(stack.back(), right);
        };
        for (int row = first; row < first + count; ++row) {
            stack.clear();
            for (const auto& [operation, term] : m_program) {
                switch (operation) {
                case Operation::Term:
                    stack.push_back(Truth::of(static_cast<float>(terms.membership(term, latents.row(row)))));
                    break;
                case Operation::Not:
                    stack.back() = negation(stack.back());
                    break;
                case Operation::Very:
                    stack.back() = productNorm(stack.back(), stack.back());
                    break;
                case Operation::Somewhat:
                    stack.back() = Truth::of(std::sqrt(stack.back().yes));
                    break;
                case Operation::And:
                    join(productNorm);
                    break;
                case Operation::Or:
                    join(probabilisticSum);
                    break;
                case Operation::Implies:
                    join(sigmoidalImplication);
                    break;
                }
            }
            truths[row] = std::isnan(latents(row, 0)) ? NAN : stack.back().yes;
        }
    });
    return truths;
}

} // namespace fuzzyscope
