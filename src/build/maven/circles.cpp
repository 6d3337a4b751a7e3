// Finds the two kinds of circle for which Maven refuses a build before it runs anything.

#include "build/maven/circles.hpp"

#include <string>
#include <vector>

#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

/// The shortest way from the module back to itself, as `a -> b -> a`; empty if there is none.
std::string wayBackTo(const Reactor& reactor, const EffectivePom& start) {
  HashMap<const EffectivePom*, const EffectivePom*> neededBy;
  std::vector<const EffectivePom*> reached = {&start};
  for (size_t next = 0; next < reached.size() && !neededBy.contains(&start); ++next) {
    const EffectivePom* module = reached[next];
    for (const EffectivePom* needed : reactor.modulesNeededBy(*module))
      if (neededBy.try_emplace(needed, module).second) reached.push_back(needed);
  }
  if (!neededBy.contains(&start)) return {};
  std::string way = start.coordinate().name;
  const EffectivePom* module = &start;
  do {
    module = neededBy.at(module);
    way.insert(0, module->coordinate().name + " -> ");
  } while (module != &start);
  return way;
}

Diagnostic refusalAt(const PomFile& file, const char* element, const std::string& message) {
  const BuildPlace place = file.placeOf(file.root.child(element) ? file.root.child(element) : file.root);
  return {.code = "invalid-build",
          .severity = Severity::Warning,
          .message = validUtf8(message),
          .file = file.path,
          .span = place.span,
          .notes = {{"Maven refuses the build before it runs any test"}}};
}

}  // namespace

std::optional<Diagnostic> findCircle(const Reactor& reactor, const EffectivePom& module) {
  if (module.lineage().isCircular) return refusalAt(module.file(), "parent", module.lineage().gap);
  const std::string way = wayBackTo(reactor, module);
  if (way.empty()) return std::nullopt;
  Diagnostic circle = refusalAt(module.file(), "dependencies", "these modules depend on each other: " + way);
  circle.cause = "modules";
  return circle;
}

}  // namespace afv::build
