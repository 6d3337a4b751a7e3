// Follows the scripts of one Gradle build in the order in which Gradle runs them, and notes what they set. It knows
// literals, variables, properties and conditions on those. Nothing is run: any other value is unknown, and both
// branches of a condition on it are noted as uncertain.

#pragma once

#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "build/gradle/project.hpp"
#include "support/hash_map.hpp"

namespace afv::build {

/// The variables of a script or a closure, and the object that its bare names address.
struct ScriptScope {
  struct Variable {
    ScriptValue value;
    size_t condition = 0;  ///< The one that it is declared under.
  };

  ScriptScope* outer = nullptr;
  const ScriptFile* file = nullptr;
  std::optional<GradleObject> receiver;
  std::map<std::string_view, Variable, ShorterFirst> variables;
};

constexpr size_t mostTestTasks = 1000;

/// A project's own, or else that of the nearest project above it. Null if there is none.
const ScriptValue* findProperty(const GradleProject& project, std::string_view name);

class BuildReader {
 public:
  /// `user` has the properties of the user's own gradle.properties as well.
  BuildReader(GradleBuild& build, const ScriptFiles& files, const GradleArguments& user)
      : build_(build), files_(files), user_(user) {}

  void readSettings();
  /// Adds the project in a folder that the settings may include by a computed name. Only such projects and
  /// those above them are then read.
  void addComputedProject(const std::string& folder);
  void readProjects();

 private:
  using Kind = GradleObject::Kind;
  using Operation = GradleSetting::Operation;

  /// For one build. They end a script that calls itself.
  static constexpr size_t mostSteps = 2'000'000;
  static constexpr size_t deepestCalls = 120;

  struct Call {
    std::string_view name;
    std::vector<ScriptValue> arguments;
    ScriptValue closure;      ///< The last argument, if it is one.
    bool isStatement = true;  ///< False if it is made for its value.

    /// Null if there is none.
    const ScriptValue& first() const;
    bool hasClosure() const { return closure.closure != nullptr; }
    /// The simple name of the class among its arguments; empty if there is none.
    std::string type() const;
  };

  /// Where the reading stands.
  struct Position {
    ScriptScope* scope = nullptr;
    ScriptPlace place;
    size_t condition = 0;  ///< Each stretch of code that may or may not run has its own number; certain code has 0.
    std::optional<ScriptValue> returned;
    bool mayHaveReturned = false;
  };

  /// What waits for something to happen to a project.
  struct Waiting {
    std::vector<std::function<void(size_t task)>> forTasks;
    std::multimap<std::string, std::function<void()>, std::less<>> forPlugins;
    std::vector<std::function<void()>> forEnd;
  };

  /// Both are empty for a published plugin.
  struct PluginSource {
    const ScriptFile* script = nullptr;
    bool isClassOfBuild = false;
  };

  // In statements.cpp.
  void runScript(const ScriptFile& file, const GradleObject& receiver);
  ScriptValue runClosure(const ScriptValue& closure, ScriptValues arguments, std::optional<GradleObject> receiver = {});
  void configure(const GradleObject& object, const ScriptValue& closure);
  void runIf(std::optional<bool> truth, const std::function<void()>& action);
  std::function<void()> forLater(std::function<void()> action);
  ScriptValue evaluate(const ScriptNode& node);
  ScriptValue evaluateKind(const ScriptNode& node);
  ScriptValue evaluatePlain(const ScriptNode& node) { return fromCatalog(evaluate(node)); }
  ScriptValue evaluateBlock(const ScriptNode& node);
  ScriptValue evaluateIf(const ScriptNode& node);
  ScriptValue evaluateOperator(const ScriptNode& node);
  std::vector<ScriptValue> evaluateItems(std::span<const ScriptNode> nodes);
  std::optional<std::vector<ScriptValue>> evaluateSpread(const ScriptNode& node);
  void assign(const ScriptNode& target, ScriptValue value);
  ScriptValue extend(const ScriptNode& target, const ScriptValue& current, const ScriptValue& more);
  void noteUnread(const ScriptNode& node);

  // In calls.cpp.
  ScriptValue evaluateCall(const ScriptNode& node);
  ScriptValue callBareName(const Call& call);
  std::optional<ScriptValue> callLibraryFunction(const Call& call);
  ScriptValue callOnValue(const ScriptValue& owner, const Call& call);
  ScriptValue callWithClosure(const ScriptValue& owner, const Call& call);
  ScriptValue callOnList(const ScriptValue& list, const Call& call);
  ScriptValue callOnType(const std::string& type, const Call& call);
  ScriptValue callUnknown(const Call& call);
  void noteHandedOver(const Call& call);

  // In names.cpp.
  ScriptScope::Variable* findVariable(std::string_view name) const;
  const GradleObject& innermostReceiver() const;
  GradleObject receiverOf(std::string_view name) const;
  bool answersTo(const GradleObject& object, std::string_view name) const;
  ScriptValue valueOfName(std::string_view name);
  ScriptValue memberOf(const ScriptValue& owner, std::string_view name);
  static std::optional<ScriptValue> namedTestTask(const GradleObject& container, std::string_view name);
  ScriptValue memberOfProject(const GradleObject& object, std::string_view name);
  ScriptValue fromCatalog(ScriptValue value) const;
  static ScriptValue property(const GradleProject& project, std::string_view name);
  ScriptValue systemProperty(std::string_view name) const;
  void setProperty(GradleProject& project, std::string_view name, ScriptValue value) const;

  // In objects.cpp.
  ScriptValue callOnObject(const GradleObject& object, const Call& call);
  std::optional<ScriptValue> callOnProject(const GradleObject& object, const Call& call);
  std::optional<ScriptValue> callOnProperties(const GradleObject& object, const Call& call);
  std::optional<ScriptValue> callOnProperty(const GradleObject& object, const Call& call);
  ScriptValue callOnMember(const GradleObject& object, const Call& call);
  void setMember(const GradleObject& object, std::string_view name, ScriptValue value);
  void note(const GradleObject& target, Operation operation, std::vector<ScriptValue> arguments);

  // In test_tasks.cpp.
  std::optional<ScriptValue> callOnTasks(const GradleObject& tasks, const Call& call);
  std::optional<ScriptValue> selectTasks(const GradleObject& tasks, const Call& call);
  ScriptValue createTask(const GradleObject& tasks, const Call& call);
  std::optional<ScriptValue> callOnTestTask(const GradleObject& task, const Call& call);
  static ScriptValue memberOfTestTask(const GradleObject& task, std::string_view name);
  GradleObject declareTask(GradleProject& project, DeclaredTestTask task);
  void forEveryTask(const GradleObject& tasks, const std::function<void(const GradleObject&)>& action);
  ScriptValue callOnTargets(const GradleObject& targets, const Call& call);
  ScriptValue callOnEveryTask(const GradleObject& object, const Call& call);

  // In android.cpp.
  void declareAndroidTasks(GradleProject& project);

  // In plugins.cpp.
  std::optional<ScriptValue> callOnPlugins(const GradleObject& object, const Call& call);
  void apply(const GradleObject& target, const Call& call);
  void applyScript(const GradleObject& target, const ScriptFile& file);
  void applyPlugin(GradleProject& project, const std::string& id);
  void applyUnlistedPlugin(GradleProject& project, const std::string& id);
  PluginSource findSourceOfPlugin(const std::string& id);
  const std::vector<const ScriptFile*>& pluginProjects();

  // In projects.cpp.
  std::optional<ScriptValue> callOnSettings(const GradleObject& settings, const Call& call);
  GradleProject& addProject(GradleProject* parent, std::string_view name);
  GradleProject* findProject(GradleProject& from, std::string_view path, bool mayAdd);
  ScriptValue projectsBelow(GradleProject& top, std::string_view relation);
  bool describeProject(GradleProject& project, std::string_view name, const ScriptValue& value);
  bool isWanted(const GradleProject& project) const;
  const ScriptFile& scriptOf(const GradleProject& project) const;
  const GradleProperties& statedPropertiesOf(const GradleProject& project) const;
  void loadProperties(GradleProject& project);
  void readProject(GradleProject& project);

  GradleBuild& build_;
  const ScriptFiles& files_;
  const GradleArguments& user_;
  Position here_;
  std::deque<ScriptScope> scopes_;
  std::map<const GradleProject*, Waiting> waiting_;
  std::map<std::pair<const GradleProject*, std::string>, GradleProject*> children_;
  std::vector<std::function<void()>> afterAllProjects_;
  HashSet<const GradleProject*> onlyProjects_;  ///< If there are any, the others are not read.
  std::set<std::pair<const GradleProject*, const ScriptFile*>> runningScripts_;
  std::vector<const ScriptNode*> runningClosures_;
  std::vector<ScriptValue> beforeEachProject_;
  std::vector<ScriptValue> taskFilters_;  ///< The closures of `tasks.matching`, which a route names by number.
  std::optional<std::vector<const ScriptFile*>> pluginProjects_;
  std::map<std::string, PluginSource> pluginSources_;
  size_t conditions_ = 0;
  size_t leastCondition_ = 0;  ///< That of the event which waiting code is run for.
  size_t depth_ = 0;
  size_t steps_ = 0;
  bool isPastLimit_ = false;
  bool arePluginsOff_ = false;
  bool isInSettings_ = false;
};

/// Nothing if the project has no task of type Test with that name.
std::optional<GradleObject> findTestTask(GradleProject& project, std::string_view name);

/// Such a method calls a closure with a value, and leaves the meaning of bare names in it as it is.
bool passesValueToClosure(std::string_view name);

/// Whether the route is `start` or leads on from it.
bool isAtOrBelow(std::string_view route, std::string_view start);

}  // namespace afv::build
