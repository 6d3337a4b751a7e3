#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "frameworks/testng/classes/catalog.hpp"
#include "frameworks/testng/names/mentions.hpp"
#include "support/java_pattern.hpp"

namespace afv::testng {

/// A name that could be written in place of a mention.
struct Suggestion {
  std::string text;
  std::string detail;
  bool isFar = false;  ///< It is less likely than the others.
};

/// Whether a diagnostic of this code may stand on a dangling mention.
bool tellsOfDanglingName(std::string_view code);

/// Joins the mentions of an analysis to each other. The analysis needs Detail::Flows. It and the suites must outlive
/// the index, which one thread at a time may use.
class NameIndex {
 public:
  NameIndex(const Analysis& analysis, std::span<const Suite* const> suites);

  std::span<const Mention> mentions() const { return mentions_; }

  /// The declarations and uses of what the mention means, itself among them unless it means nothing.
  std::vector<const Mention*> related(const Mention& mention);

  /// The declarations of what it means that lie in jars, where an editor cannot go.
  std::vector<const Mention*> relatedInJars(const Mention& mention);

  std::vector<Suggestion> suggestionsFor(const Mention& mention);

  /// Whether it is the plain name of a method or data provider that its class does not have.
  bool isDangling(const Mention& mention);
  /// The dangling uses of `formerName` that would mean this method under its present name.
  std::vector<const Mention*> usesLeftBehind(std::string_view formerName, const MethodDecl& renamed);
  /// The methods that a dangling mention could name instead, without making a cycle.
  std::vector<const MethodDecl*> methodsInPlaceOf(const Mention& mention);

  /// The classes and suite files that share a scope with a mention. Groups of one name elsewhere are other groups.
  struct Reach {
    HashSet<const ClassDecl*> classes;
    HashSet<std::string_view> suiteFiles;

    bool holds(const Mention& mention) const;
  };

  Reach reachOf(const Mention& mention) const;

 private:
  /// A method or class by its declaration, and a group or suite file by its name.
  using MentionTarget = std::pair<const void*, std::string_view>;

  std::vector<MentionTarget> meaningsOf(const Mention& mention);
  std::vector<const Mention*> relatedAmong(std::span<const Mention> others, const Mention& mention);
  std::vector<MentionTarget> methodsMeantBy(const Mention& mention);
  std::vector<MentionTarget> groupsMeantBy(const Mention& mention);
  std::vector<const Definition*> providersFor(const Mention& mention);
  /// The class in which a method's name is looked up; null if that is not known.
  const ClassDecl* classNamedBy(const Mention& mention) const;
  /// A test depends on tests, and a configuration method on others of its kind.
  static std::vector<const Definition*> peersOf(const Mention& mention, const ClassFacts& facts);
  bool wouldMean(const Mention& mention, const MethodDecl& method);
  std::vector<Suggestion> methodSuggestions(const Mention& mention);
  std::vector<Suggestion> groupSuggestions(const Mention& mention);
  std::vector<Suggestion> classSuggestions(const Mention& mention);

  const Analysis& analysis_;
  std::vector<Mention> mentions_;
  std::vector<Mention> inJars_;  ///< Only those that declare.
  Catalog catalog_;
  PatternCache patterns_;
  std::set<std::string_view> groups_;
  std::map<std::pair<std::string_view, Span>, std::set<const MethodDecl*>> prerequisitesByOrigin_;
  /// For each `dataProvider` value, the classes in which some running class looks for it.
  std::optional<std::map<const Value*, std::set<const ClassDecl*>>> providerSources_;
};

}  // namespace afv::testng
