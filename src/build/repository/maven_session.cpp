// Gathers what the `mvn` script and Maven's MavenCli do before a build: the files in .mvn, the environment, the
// settings, Maven's own version, and from all of those the place of the local repository.

#include "build/repository/maven_session.hpp"

#include <algorithm>

#include "build/repository/placeholders.hpp"
#include "support/containers.hpp"
#include "support/paths.hpp"
#include "support/text.hpp"
#include "support/version_number.hpp"

namespace afv::build {
namespace {

constexpr std::string_view wrapperSettings = ".mvn/wrapper/maven-wrapper.properties";

std::optional<std::string> findIn(const Properties& properties, std::string_view name) {
  const auto found = properties.find(name);
  return found == properties.end() ? std::nullopt : std::optional(found->second);
}

std::string versionOfWrapper(std::string_view settings) {
  const std::string url = findAssignedValue(settings, "distributionUrl").value_or("");
  constexpr std::string_view start = "apache-maven-";
  const std::string_view archive = fileNameOf(url);
  if (!archive.starts_with(start)) return {};
  const std::string_view version = archive.substr(start.size(), archive.find("-bin") - start.size());
  return VersionNumber::parse(version) ? std::string(version) : "";
}

/// The folder of the Maven that `mvn` starts; empty if it is not plain.
std::string findInstallation(const Machine& machine) {
  const std::string program = machine.findProgram("mvn");
  const std::string above(folderOf(folderOf(program)));
  // Homebrew's `mvn` is a script that starts the one in libexec.
  for (const std::string& folder : {above, above + "/libexec", withForwardSlashes(machine.variable("MAVEN_HOME")),
                                    withForwardSlashes(machine.variable("M2_HOME"))})
    if (!folder.empty() && machine.exists(folder + "/bin/m2.conf")) return folder;
  return {};
}

std::string versionOfInstallation(const Machine& machine, const std::string& folder) {
  constexpr std::string_view start = "maven-core-";
  if (folder.empty()) return {};
  for (const std::string& jar : machine.list(folder + "/lib")) {
    if (!jar.starts_with(start) || !jar.ends_with(".jar")) continue;
    const std::string_view version = stemOf(jar).substr(start.size());
    if (VersionNumber::parse(version)) return std::string(version);
    // Debian names the jar 3.x, and has the true version in its own repository.
    for (const std::string& packaged : machine.list(folder + "-repo/org/apache/maven/maven-core"))
      if (VersionNumber::parse(packaged)) return packaged;
  }
  return {};
}

std::string fillFromSession(const MavenSession& session, std::string_view text) {
  return fillPlaceholders(text, [&](std::string_view name) {
    const auto given = session.findUserProperty(name);
    return given ? given : session.findSystemProperty(name);
  });
}

void addSettings(MavenSession& session, const std::string& path) {
  auto file = std::make_shared<const PomFile>(path, session.machine->read(path), PomFile::Use::Settings);
  if (!file->problem.empty()) return;
  for (const XmlElement& profile : file->root.child("activeProfiles"))
    session.options.profiles.emplace_back(profile.text());
  session.settings.push_back(std::move(file));
}

void findRepositoryFolders(MavenSession& session, const std::string& folder) {
  const auto property = [&](const std::string& name) {
    const std::string value = fillFromSession(session, "${" + name + '}');
    return firstPlaceholder(value).empty() ? value : "";
  };
  std::string local = property("maven.repo.local");
  for (const auto& settings : session.settings)
    if (local.empty()) local = fillFromSession(session, textOf(settings->root, "localRepository"));
  if (local.empty()) local = fillFromSession(session, "${user.home}/.m2/repository");
  if (!firstPlaceholder(local).empty()) return;
  local = session.machine->absolutePath(local, folder);
  session.repositoryFolders = {local};
  if (property("aether.enhancedLocalRepository.split") == "true" || property("aether.lrm.enhanced.split") == "true")
    append(session.repositoryFolders, {local + "/installed", local + "/cached"});
  const std::string tail = property("maven.repo.local.tail");
  for (const std::string_view more : split(tail, ','))
    if (!more.empty()) session.repositoryFolders.push_back(session.machine->absolutePath(more, folder));
}

}  // namespace

std::optional<std::string> MavenSession::findUserProperty(std::string_view name) const {
  return findIn(options.properties, name);
}

std::optional<std::string> MavenSession::findSystemProperty(std::string_view name) const {
  return name.starts_with("env.") ? findIn(machine->environment, name.substr(4)) : findIn(systemProperties, name);
}

MavenSession plainSession(const Machine& machine) {
  MavenSession session{.machine = &machine};
  Properties& known = session.systemProperties;
  known["file.separator"] = "/";
  if (!machine.home.empty()) known["user.home"] = machine.home;
  if (!machine.architecture.empty()) known["os.arch"] = machine.architecture;
  if (machine.system == Machine::System::Linux) known["os.name"] = "Linux";
  if (machine.system == Machine::System::MacOs) known["os.name"] = "Mac OS X";
  if (std::string java = machine.findJavaVersion(); !java.empty()) known["java.version"] = std::move(java);
  return session;
}

std::optional<std::string> findMavenBaseFolder(const Machine& machine, const TextSource& read, std::string folder) {
  for (; !folder.empty(); folder = std::string(folderOf(folder))) {
    const auto has = [&](std::string_view file) { return read(joinPath(folder, file)).ok(); };
    const bool isBase = machine.disk ? machine.exists(machine.absolutePath(".mvn", folder))
                                     : has(".mvn/maven.config") || has(".mvn/jvm.config") || has(wrapperSettings);
    if (isBase) return folder;
    if (folder == ".") break;
  }
  return std::nullopt;
}

MavenSession startMavenSession(const Machine& machine, const TextSource& read, const std::string& folder,
                               const std::vector<std::string>& arguments) {
  MavenSession session = plainSession(machine);
  const std::string base = findMavenBaseFolder(machine, read, folder).value_or(folder);
  const auto textAt = [&](std::string_view file) { return read(joinPath(base, file)).text; };

  const std::string installation = findInstallation(machine);
  const FileText wrapper = read(joinPath(base, wrapperSettings));
  session.mavenVersion = wrapper.ok() ? versionOfWrapper(wrapper.text) : versionOfInstallation(machine, installation);

  Properties& system = session.systemProperties;
  if (!machine.root.empty()) {
    system["user.dir"] = system["session.executionRootDirectory"] = system["session.topDirectory"] =
        machine.absolutePath(folder);
    system["maven.multiModuleProjectDirectory"] = system["session.rootDirectory"] = machine.absolutePath(base);
  }
  if (!session.mavenVersion.empty()) system["maven.version"] = session.mavenVersion;
  const std::string jvmOptions = textAt(".mvn/jvm.config") + '\n' + machine.variable("MAVEN_OPTS");
  for (auto& [name, value] : mavenOptionsOf(splitArguments(jvmOptions)).properties) system[name] = std::move(value);

  std::vector<std::string> all;
  const std::string config = textAt(".mvn/maven.config");
  // From 3.9 on, each line is one argument.
  for (const std::string_view line : splitLines(withoutByteOrderMark(config))) {
    const bool isOneArgument =
        isAtLeast(session.mavenVersion, {3, 9}) && line.starts_with("-D") && !contains(line, "\"");
    append(all, isOneArgument ? std::vector{std::string(trim(line))} : splitArguments(line));
  }
  if (session.mavenVersion.empty() || isAtLeast(session.mavenVersion, {3, 9}))
    append(all, splitArguments(machine.variable("MAVEN_ARGS")));
  append(all, arguments);
  session.options = mavenOptionsOf(all);

  const auto addSettingsAt = [&](const std::string& given, const std::string& usual) {
    addSettings(session, machine.absolutePath(fillFromSession(session, given.empty() ? usual : given), folder));
  };
  addSettingsAt(session.options.settingsFile, "${user.home}/.m2/settings.xml");
  // A wrapper's Maven has settings of its own, which say nothing.
  if (!session.options.globalSettingsFile.empty() || (!wrapper.ok() && !installation.empty()))
    addSettingsAt(session.options.globalSettingsFile, installation + "/conf/settings.xml");
  findRepositoryFolders(session, folder);
  return session;
}

}  // namespace afv::build
