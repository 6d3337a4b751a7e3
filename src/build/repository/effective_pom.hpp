#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "build/repository/coordinate.hpp"
#include "build/repository/maven_session.hpp"
#include "build/repository/pom_file.hpp"
#include "build/repository/profile_activation.hpp"
#include "support/lazy.hpp"

namespace afv::build {

class EffectivePom;

/// A pom and its parents, the nearest first.
struct PomLineage {
  std::vector<const PomFile*> files;  ///< Never empty, and all are usable.
  std::string gap;          ///< Why it ends too early, as "the parent pom kit:parent:1.0 is not downloaded"; or empty.
  bool isCircular = false;  ///< The gap is that a pom of the project is its own ancestor.
};

/// What is needed, beside its files, to make sense of a pom.
struct PomSetting {
  const MavenSession* session = nullptr;
  /// Finds an imported BOM. Null if it is not there.
  std::function<const EffectivePom*(const Coordinate&)> findBom;

  // The rest is for a module of the project. The user's profiles and settings do not reach a library.
  bool isModule = false;
  std::vector<std::string> profiles;
  std::string baseFolder;  ///< The value of `${basedir}`.
  /// Takes a path whose placeholders are filled in.
  FileCondition fileExists;
};

/// Names of properties. It keeps only their hashes, so once in an age it claims a name that it was not given.
class PropertyNames {
 public:
  void add(const HashedName& name) { hashes_.insert(name.hash); }
  void add(const PropertyNames& others) { hashes_.insert(others.hashes_.begin(), others.hashes_.end()); }
  bool mayHave(std::string_view name) const { return hashes_.contains(HashedName(name).hash); }

 private:
  HashSet<size_t> hashes_;
};

/// A pom as Maven sees it, with all that its parents, profiles and BOMs give it. Nothing is merged until it is asked
/// for, so a large parent costs its children little. Any thread may ask.
class EffectivePom {
 public:
  EffectivePom(PomLineage lineage, PomSetting setting);

  const PomFile& file() const { return *lineage_.files.front(); }
  const PomLineage& lineage() const { return lineage_; }
  const MavenSession& session() const { return *setting_.session; }
  /// The profiles that were asked for, beside those that turn on by themselves.
  const std::vector<std::string>& namedProfiles() const { return setting_.profiles; }
  const Coordinate& coordinate() const { return coordinate_; }
  /// The active sections. Of two that say the same thing, the first wins.
  const std::vector<const PomSection*>& sections() const { return sections_; }
  /// Profiles that are left out although they may be active.
  const std::vector<const PomSection*>& undecidedProfiles() const { return undecided_; }

  /// The text with its placeholders filled in; one without a value stays. Adds the names that it looks up to `used`.
  std::string fill(std::string_view written, PropertyNames* used = nullptr) const;

  /// What the strongest section that sets the property says, as it is written.
  std::optional<std::string> findStatedProperty(const HashedName& name) const;

  /// Its own and its parents', in Maven's order, with what dependencyManagement adds to them.
  const std::vector<Dependency>& dependencies() const;
  /// What dependencyManagement, or a BOM that it imports, says of a library.
  std::optional<Dependency> findManaged(const Coordinate& coordinate) const;
  /// Phrases on the imported BOMs that cannot be read. Only this and an unanswered `findManaged` read the BOMs.
  const std::vector<std::string>& importGaps() const { return imports().gaps; }
  /// Why it may have dependencies, or versions of them, that are not known: a missing parent, and the above.
  const std::vector<std::string>& dependencyGaps() const { return imports().withGapOfParent; }
  /// Where the library has moved to, if it has. A part that stays the same is empty.
  std::optional<Coordinate> relocation() const;
  /// Reads a `<dependency>` element.
  Dependency readDependency(const XmlElement& element) const;

 private:
  struct Imports {
    std::vector<const EffectivePom*> boms;  ///< With those that they import; the first to speak wins.
    std::vector<std::string> gaps;
    std::vector<std::string> withGapOfParent;
  };

  void addProfilesOf(const PomFile& file);
  std::optional<std::string> findProperty(const HashedName& hashed) const;
  std::optional<std::string> findModelValue(std::string_view path) const;
  std::optional<std::string> findBuildFolder(std::string_view name) const;
  std::vector<Dependency> declaredDependencies() const;
  std::optional<Dependency> findOwnManaged(const Coordinate& coordinate, const HashedName& name) const;
  const Imports& imports() const;
  void addImportsTo(Imports& all, size_t depth) const;

  PomLineage lineage_;
  PomSetting setting_;
  std::vector<const PomSection*> sections_;
  std::vector<const PomSection*> undecided_;
  std::vector<const PomSection*> managing_;  ///< Those of `sections_` that have dependencyManagement.
  Coordinate coordinate_;
  Lazy<std::vector<Dependency>> dependencies_;
  Lazy<Imports> imports_;
};

/// The parent that a pom names, as it is written.
Coordinate parentOf(const PomFile& file);

}  // namespace afv::build
