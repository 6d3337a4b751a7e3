#pragma once

// What kind of file a path or a text is.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "model/module.hpp"
#include "workspace/file_tree.hpp"

namespace afv::workspace {

enum class FileKind : uint8_t {
  Other,
  Java,
  Xml,
  Build,        ///< It makes its folder a module.
  Service,      ///< A framework looks for it on the class path: in META-INF/services, or JUnit's settings.
  OtherSource,  ///< Kotlin, Groovy or Scala, whose classes we see only once they are compiled.
};

/// Where a folder has several, the first counts.
inline constexpr std::array<std::string_view, 3> buildFileNames = {"pom.xml", "build.gradle.kts", "build.gradle"};
/// The files that mark the top folder of a Gradle build, which need not be a module.
inline constexpr std::array<std::string_view, 2> gradleSettingsNames = {"settings.gradle", "settings.gradle.kts"};
inline constexpr std::string_view ignoreFileName = ".gitignore";
/// The service file that names TestNG's listeners.
inline constexpr std::string_view listenerServiceName = "org.testng.ITestNGListener";
inline constexpr std::string_view junitSettingsName = "junit-platform.properties";

/// How the names end of the files whose text an analysis may read, and which an editor must therefore watch.
inline constexpr std::array<std::string_view, 10> endingsThatBearOnAnalysis = {
    ".java", ".xml",         ".gradle",    ".kts",         ".properties",
    ".toml", "maven.config", "jvm.config", ignoreFileName, listenerServiceName};

FileKind kindOfFile(std::string_view folder, std::string_view name);
BuildTool toolOfBuildFile(std::string_view path);
/// The name of the folder's build file; empty if it has none.
std::string_view buildFileIn(const FileTree& tree, std::string_view folder);

bool isJavaFile(std::string_view path);

bool isXmlFile(std::string_view path);

/// An XML or YAML file that the user names is taken for a suite file. One that we find counts only if `isSuiteFile`.
bool mayBeSuiteFile(std::string_view path);

/// The offset of the root element of a suite file; nothing for other XML. It need not be well-formed beyond that.
std::optional<size_t> findSuiteElement(std::string_view xml);

/// Whether an XML file that we came across is one of the project's suite files. It reads only the file's start.
bool isSuiteFile(const FileTree& tree, std::string_view path);

}  // namespace afv::workspace
