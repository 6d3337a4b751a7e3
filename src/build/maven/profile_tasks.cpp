// Finds what each profile does to a module's tests, by reading the module once more with that profile turned on.
// Most profiles have nothing to do with tests, and are passed over unread.

#include "build/maven/profile_tasks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "build/maven/surefire.hpp"
#include "build/repository/test_library_names.hpp"
#include "support/containers.hpp"
#include "support/text.hpp"

namespace afv::build {
namespace {

using TaskAspect = UnknownSetting::Aspect;
using TasksByProfile = std::map<std::string, std::vector<TestTask>, std::less<>>;

/// The user can name any other with -P.
constexpr size_t mostProfilesTried = 200;

bool setsAnyOf(const PomSection& profile, const PropertyNames& names) {
  return std::ranges::any_of(profile.properties, [&](const XmlElement& set) { return names.mayHave(set.name()); });
}

/// The properties that give the versions of test libraries and of BOMs.
PropertyNames versionPropertiesOf(const EffectivePom& pom) {
  PropertyNames names;
  for (const PomSection* section : pom.sections()) {
    for (const XmlElement& dependency : section->node.child("dependencies"))
      if (soundsLikeTestLibrary(textOf(dependency, "artifactId"))) pom.fill(textOf(dependency, "version"), &names);
    const PomSection::Management& managed = section->management();
    for (const XmlElement* bom : managed.imports) pom.fill(textOf(*bom, "version"), &names);
    if (const auto testNg = managed.byName.find("testng"); testNg != managed.byName.end())
      pom.fill(textOf(*testNg->second.back(), "version"), &names);
  }
  return names;
}

bool declaresTestLibrary(const PomSection& profile) {
  for (const XmlElement& owner : {profile.node, profile.node.child("dependencyManagement")})
    for (const XmlElement& dependency : owner.child("dependencies"))
      if (soundsLikeTestLibrary(textOf(dependency, "artifactId"))) return true;
  return false;
}

bool mayChangeTests(const PomSection& profile, const PropertyNames& usedProperties) {
  if (setsAnyOf(profile, usedProperties)) return true;
  for (const PomSection::ListedPlugin& plugin : profile.plugins)
    for (const std::string_view word : {"surefire-plugin", "failsafe", "build-helper", "properties-maven"})
      if (contains(plugin.name, word)) return true;
  return profile.build.child("testResources") || profile.build.child("directory") || declaresTestLibrary(profile);
}

/// The profiles that are off and whose turning on may matter, if only because it turns off one that is on by default.
std::vector<const PomSection*> profilesWorthTrying(const EffectivePom& pom, const PropertyNames& usedProperties) {
  std::vector<const PomFile*> files = pom.lineage().files;
  for (const auto& settings : pom.session().settings) files.push_back(settings.get());
  const auto isOn = [&](const PomSection& section) { return std::ranges::count(pom.sections(), &section) > 0; };
  std::vector<const PomSection*> worthTrying;
  for (const PomFile* file : files) {
    const bool hasDefault = std::ranges::any_of(file->sections, [&](const PomSection& section) {
      return textOf(section.node.child("activation"), "activeByDefault") == "true" && isOn(section) &&
             mayChangeTests(section, usedProperties);
    });
    for (const PomSection& profile : file->sections) {
      const bool isRefused = isProfileRefused(profile.profileId(), pom.session().options.profiles);
      if (profile.profileId().empty() || isRefused || isOn(profile)) continue;
      if (hasDefault || mayChangeTests(profile, usedProperties)) worthTrying.push_back(&profile);
    }
  }
  return worthTrying;
}

std::vector<TaskAspect> differencesBetween(const TestTask& one, const TestTask& other) {
  std::vector<TaskAspect> aspects;
  const auto compare = [&](TaskAspect aspect, auto... fields) {
    const bool isKnownAlike = (one.findUnknown(aspect) == nullptr) == (other.findUnknown(aspect) == nullptr);
    if (!isKnownAlike || ((one.*fields != other.*fields) || ...)) aspects.push_back(aspect);
  };
  compare(TaskAspect::Framework, &TestTask::testngRunner, &TestTask::testngVersion, &TestTask::runsJUnit4,
          &TestTask::runsJupiter);
  compare(TaskAspect::Classes, &TestTask::sourceFolders, &TestTask::includes, &TestTask::excludes,
          &TestTask::includedNames);
  compare(TaskAspect::Groups, &TestTask::groups, &TestTask::excludedGroups);
  compare(TaskAspect::SuiteFiles, &TestTask::suiteFiles);
  compare(TaskAspect::Order, &TestTask::classOrder, &TestTask::preservesOrder);
  compare(TaskAspect::Threads, &TestTask::parallel, &TestTask::splitsClasses);
  compare(TaskAspect::Listeners, &TestTask::listeners);
  compare(TaskAspect::Skipping, &TestTask::isSkipped);
  return aspects;
}

bool isSameExecution(const TestTask& one, const TestTask& other) {
  return one.kind == other.kind && one.name == other.name;
}

bool runsAlike(const TestTask& one, const TestTask& other) {
  const auto rest = [](const TestTask& task) {
    return std::tie(task.version, task.systemProperties, task.systemPropertyValues, task.reportFolder,
                    task.reportNameSuffix, task.excludedLibraries);
  };
  return isSameExecution(one, other) && rest(one) == rest(other) && differencesBetween(one, other).empty();
}

bool choosesTests(TaskAspect aspect) {
  return aspect == TaskAspect::Classes || aspect == TaskAspect::Groups || aspect == TaskAspect::SuiteFiles;
}

/// Where tests are skipped, one profile may choose them and another turn them on. Gives each such pair as `one,other`.
std::vector<std::string> pairsWorthTrying(const std::vector<TestTask>& usual, const TasksByProfile& byProfile) {
  std::vector<std::string> pairs;
  for (const TestTask& skipped : usual) {
    if (!skipped.isSkipped) continue;
    std::vector<std::string_view> choosing;
    std::vector<std::string_view> turningOn;
    for (const auto& [id, tasks] : byProfile) {
      for (const TestTask& task : tasks) {
        if (!isSameExecution(task, skipped)) continue;
        if (!task.isSkipped)
          turningOn.emplace_back(id);
        else if (std::ranges::any_of(differencesBetween(task, skipped), choosesTests))
          choosing.emplace_back(id);
      }
    }
    for (const std::string_view one : choosing)
      for (const std::string_view other : turningOn) pairs.push_back(fmt::format("{},{}", one, other));
  }
  return pairs;
}

/// Makes unknown in `task` what would be otherwise with a profile that may be active.
void addDoubtsOfProfile(TestTask& task, const TestTask& without, const std::vector<TestTask>& withProfile,
                        const PomSection& profile) {
  const auto with =
      std::ranges::find_if(withProfile, [&](const TestTask& other) { return isSameExecution(task, other); });
  const std::string why =
      validUtf8(fmt::format("it is not known whether the profile {} is active", profile.profileId()));
  const BuildPlace place = profile.file.isInProject() ? profile.file.placeOf(profile.node) : task.place;
  if (with == withProfile.end()) {
    task.unknowns.push_back({TaskAspect::Skipping, why, place});
    return;
  }
  for (const TaskAspect aspect : differencesBetween(without, *with)) task.unknowns.push_back({aspect, why, place});
  if (with->testngVersion != without.testngVersion) task.testngVersion.clear();
  append(task.systemProperties, with->systemProperties);
  dropRepeats(task.systemProperties);
  std::erase_if(task.systemPropertyValues, [&](const auto& property) {
    const auto valueIn = [&](const TestTask& other) {
      const auto found = other.systemPropertyValues.find(property.first);
      return found == other.systemPropertyValues.end() ? std::nullopt : std::optional(found->second);
    };
    return valueIn(*with) != valueIn(without);
  });
}

void addDoubtsOfUndecidedProfiles(std::vector<TestTask>& tasks, const std::vector<TestTask>& usual,
                                  const EffectivePom& pom, const TasksByProfile& byProfile) {
  for (const PomSection* profile : pom.undecidedProfiles()) {
    const auto withProfile = byProfile.find(profile->profileId());
    if (withProfile == byProfile.end()) continue;
    for (const TestTask& without : usual)
      for (TestTask& task : tasks)
        if (isSameExecution(task, without) && task.profile != profile->profileId())
          addDoubtsOfProfile(task, without, withProfile->second, *profile);
  }
}

/// Whether `one` has a section that `other` lacks, and that bears on the libraries for tests.
bool addsToFrameworks(const EffectivePom& one, const EffectivePom& other, const PropertyNames& versionProperties) {
  return std::ranges::any_of(one.sections(), [&](const PomSection* section) {
    return std::ranges::count(other.sections(), section) == 0 &&
           (declaresTestLibrary(*section) || setsAnyOf(*section, versionProperties));
  });
}

}  // namespace

std::vector<TestTask> tasksWithProfilesOf(const Reactor& reactor, const PomFile& file) {
  const EffectivePom& pom = reactor.effectivePomOf(file);
  ModuleReader reader(reactor, pom);
  TestLibraries libraries(reactor, pom);
  std::vector<TestTask> tasks = testTasksOf(reader, libraries);

  const PropertyNames versionProperties = versionPropertiesOf(pom);
  reader.usedProperties.add(versionProperties);
  const std::vector<const PomSection*> profiles = profilesWorthTrying(pom, reader.usedProperties);
  // Mostly no task needs to be compared with those of a profile afterwards, and then none is copied.
  const auto isTried = [&](const PomSection* one) {
    return std::ranges::count(profiles, one->profileId(), &PomSection::profileId) > 0;
  };
  const bool keepsAll =
      std::ranges::any_of(tasks, &TestTask::isSkipped) || std::ranges::any_of(pom.undecidedProfiles(), isTried);
  const std::vector<TestTask> usual = keepsAll ? tasks : std::vector<TestTask>();
  TasksByProfile byProfile;
  bool hasUntried = false;
  const auto tryProfiles = [&](const std::string& id) {
    if (byProfile.contains(id)) return;
    hasUntried = byProfile.size() == mostProfilesTried;
    if (hasUntried) return;
    const EffectivePom& changed = reactor.effectivePomOf(file, id);
    std::optional<TestLibraries> ownLibraries;
    if (addsToFrameworks(changed, pom, versionProperties) || addsToFrameworks(pom, changed, versionProperties))
      ownLibraries.emplace(reactor, changed);
    ModuleReader changedReader(reactor, changed);
    std::vector<TestTask> found = testTasksOf(changedReader, ownLibraries ? *ownLibraries : libraries);
    byProfile[id] = keepsAll ? found : std::vector<TestTask>();
    for (TestTask& task : found)
      if (!task.isSkipped && std::ranges::none_of(tasks, [&](const TestTask& known) { return runsAlike(known, task); }))
        tasks.emplace_back(std::move(task)).profile = validUtf8(id);
  };
  for (const PomSection* profile : profiles) tryProfiles(std::string(profile->profileId()));
  for (const std::string& pair : pairsWorthTrying(usual, byProfile)) tryProfiles(pair);
  // One open task keeps any test from being called never run. The last is a profile's, if there is one.
  if (hasUntried && !tasks.empty())
    tasks.back().unknowns.push_back({TaskAspect::Classes,
                                     fmt::format("only the first {} profiles were tried", mostProfilesTried),
                                     tasks.back().place});

  addDoubtsOfUndecidedProfiles(tasks, usual, pom, byProfile);
  return tasks;
}

}  // namespace afv::build
