// Reads revisions as git's own diff does, and names the two sides. diff.hpp declares the call.
#include <fmt/core.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "features/diff/diff.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace afv::features {
namespace {

using Revisions = changes::Sides<std::string>;

std::string orHead(std::string_view revision) { return std::string(revision.empty() ? "HEAD" : revision); }

/// Git takes `REV...` up to HEAD. We take it up to the working tree, as `check --since` does.
Revisions revisionsInRange(const std::string& text) {
  const size_t dots = text.find("..");
  if (dots == std::string::npos) return {text, ""};
  const std::string first = orHead(text.substr(0, dots));
  if (text.compare(dots, 3, "...") != 0) return {first, orHead(text.substr(dots + 2))};
  return {first + text.substr(dots), text.substr(dots + 3)};
}

Revisions revisionsIn(std::span<const std::string> words) {
  if (std::ranges::count(words, "") > 0) throw UserError("a revision is empty, as from a variable that is not set");
  if (words.size() > 2) throw UserError("diff takes at most two revisions; to compare one folder, run it there");
  if (words.size() < 2) return words.empty() ? Revisions() : revisionsInRange(words[0]);
  if (contains(words[1], "..") || (contains(words[0], "..") && !words[0].ends_with("...")))
    throw UserError("a range names both sides, so it takes no other revision");
  return {words[0].ends_with("...") ? words[0] + words[1] : words[0], words[1]};
}

/// The title gets shared, and a build argument's value may be a password.
std::string nameOfSide(std::string_view revision, const UserSettings& settings) {
  std::vector<std::string> parts;
  if (!revision.empty()) parts.emplace_back(revision);
  if (!settings.testngVersion.empty()) parts.push_back("TestNG " + settings.testngVersion);
  for (const std::string& argument : settings.buildArguments)
    parts.push_back(contains(argument, "=") ? argument.substr(0, argument.find('=')) + "=…" : argument);
  return join(parts, " ");
}

std::string titleOfSides(const DiffSide& before, const DiffSide& after) {
  const size_t dots = before.revision.find("...");
  const std::string revision =
      dots == std::string::npos ? before.revision : "the merge base with " + orHead(before.revision.substr(0, dots));
  const std::string earlier = nameOfSide(revision, before.settings);
  const std::string later = nameOfSide(after.revision, after.settings);
  if (earlier.empty()) return "with " + later;
  return later.empty() ? "since " + earlier : fmt::format("from {} to {}", earlier, later);
}

}  // namespace

DiffRequest diffRequestOf(std::span<const std::string> revisions, changes::Sides<UserSettings> settings) {
  requireValid(settings.before);
  requireValid(settings.after);
  if (revisions.empty() && nameOfSide("", settings.before).empty() && nameOfSide("", settings.after).empty())
    throw UserError("diff needs a git revision, such as HEAD or origin/main..., or an option such as --new-testng");
  auto [before, after] = revisionsIn(revisions);
  DiffRequest request{{{std::move(before), std::move(settings.before)}, {std::move(after), std::move(settings.after)}}};
  request.title = validUtf8(titleOfSides(request.before, request.after));
  return request;
}

}  // namespace afv::features
