#include "core/base/number_text.h"
#include "core/base/ranks.h"
#include "core/data/csv.h"
#include "core/data/term_names.h"
#include "core/exploring/route_finder.h"
#include "core/workflow/article/designs.h"
#include "core/workflow/exploring/preview.h"

namespace fuzzyscope {

namespace {

DigitTrial mappedTrial(const ArticleOptions& options, double gamma) {
    DigitTrial trial = trialWith(Loss::Article, options, {.gamma = gamma});
    trial.withOutlines = false;
    trial.keepsModel = true;
    return trial;
}

/// The percentage of the samples whose nearest neighbour on the map has their digit, which needs no terms.
double neighbourAgreement(const ProjectState& project) {
    const LatentMap& map = project.model->map;
    const std::vector<int>& digits = project.labelling->labels.classOf;
    const std::vector<int> asked = scatteredAmong(map.positions.rows, 2000);
    const auto agrees = [&](int sample) {
        return digits[nearestSamples(map, map.positions.row(sample), 1, sample).at(0)] == digits[sample];
    };
    return 100.0 * static_cast<double>(std::ranges::count_if(asked, agrees)) / countOf(asked);
}

} // namespace

ExperimentDesign plainVaeDesign(const ArticleOptions& options) {
    const std::vector trials{mappedTrial(options, 0), mappedTrial(options, 1)};
    return {
        trials, [trials](const TrialBook& book) {
            Finding finding{.title = "The plain VAE, and the same with ten terms", .csv = "gamma,id,digit,x,y\n"};
            for (const DigitTrial& trial : trials) {
                const ProjectState project = book.stateOf(trial);
                const double gamma = trial.options.knobs.gamma;
                const Matrix& positions = project.model->map.positions;
                for (int sample = 0; sample < positions.rows; ++sample)
                    finding.csv += concat(
                        gamma, ',', sample, ',',
                        csvCell(project.labelling->vocabulary.terms[project.labelling->labels.classOf[sample]].name),
                        ',', numberText(positions(sample, 0), 5), ',', numberText(positions(sample, 1), 5), '\n');
                finding.verdict +=
                    concat(finding.maps.empty() ? "" : " ", "At gamma ", gamma, ", ",
                           numberText(neighbourAgreement(project), 3),
                           "% of the digits lie next to one of their own kind, and rebuilding one costs ",
                           numberText(book.scoresOf(trial).reconstruction, 4), " nats.");
                finding.maps.push_back({concat("Gamma ", gamma), project, {}, gamma > 0});
            }
            return finding;
        }};
}

ExperimentDesign routesDesign(const ArticleOptions& options) {
    // With the article's recipe, the compact decoder blurs a 9 and a 4 into one, and the routes would show nothing.
    DigitTrial trial = trialWith(Loss::Competing, options, {.latent = Architecture().latent});
    trial.keepsModel = true;
    return {{trial}, [trial](const TrialBook& book) {
                const ProjectState project = book.stateOf(trial);
                const Vocabulary& vocabulary = project.labelling->vocabulary;
                const int nine = findTerm(vocabulary, "9");
                const int four = findTerm(vocabulary, "4");
                const int loop = findTerm(vocabulary, "loop");
                const Atlas atlas(project);
                Finding finding{
                    .title = "Two routes from 9 to 4", .csv = "route,step,x,y,9,4,loop\n", .maps = {{{}, project}}};
                finding.verdict = "The mean membership in loop is ";
                for (const Guide::Kind kind : {Guide::Kind::KeepTo, Guide::Kind::Avoid}) {
                    const bool avoids = kind == Guide::Kind::Avoid;
                    const Route route =
                        withWayFound({{Waypoint::ofTerm(nine), Waypoint::ofTerm(four)}, Guide{kind, loop}}, *atlas.map);
                    const Matrix memberships = travel(atlas, route).memberships;
                    const std::vector<Spot> spots = route.spots(*atlas.map, memberships.rows);
                    double mean = 0;
                    for (int step = 0; step < memberships.rows; ++step) {
                        finding.csv += concat(avoids ? 'B' : 'A', ',', step);
                        for (const double value :
                             std::initializer_list<double>{spots[step].x, spots[step].y, memberships(step, nine),
                                                           memberships(step, four), memberships(step, loop)})
                            finding.csv += ',' + numberText(value, 5);
                        finding.csv += '\n';
                        mean += double{memberships(step, loop)} / memberships.rows;
                    }
                    finding.verdict += twoDecimals(mean) + (avoids ? " on route B, which avoids it."
                                                                   : " on route A, which keeps to it, and ");
                    finding.maps[0].routes.push_back(route);
                }
                return finding;
            }};
}

} // namespace fuzzyscope
