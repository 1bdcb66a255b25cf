#include "semia/strategies.hpp"

#include "common/text.hpp"

namespace blindfold::semia {

Result<Scheme> scheme_for(const Strategy& strategy, int numbers, int friends) {
  const auto need = [&](Range range, int count, std::string_view subject) -> Failure {
    if (range.least <= count && count <= range.most) return std::nullopt;
    return Note(range.least == range.most ? "semia.needs" : "semia.needsBetween",
                {range.least, range.most, count})
        .about(subject)
        .quoting(strategy.name);
  };
  if (Failure failure = need(strategy.friends, friends, "semia.needsFriends")) return *failure;
  if (numbers == 0) numbers = strategy.numbers_for(friends);
  if (numbers < kFewestNumbers || numbers > kMostNumbers) return Note("semia.numbers", {numbers});
  if (Failure failure = need(strategy.number_range, numbers, "semia.needsNumbers")) return *failure;
  return Scheme{&strategy, numbers};
}

Result<Scheme> scheme_for(const Options& options, int friends) {
  const auto index =
      options.strategy.empty() ? 0 : blindfold::index_of(options.strategy, kNamesIn<kStrategies>);
  if (!index) return Note("option.strategy").quoting(options.strategy);
  return scheme_for(kStrategies[*index], options.parameter, friends);
}

}  // namespace blindfold::semia
