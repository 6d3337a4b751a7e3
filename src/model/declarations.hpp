#pragma once

// Java classes with their names resolved and their constants evaluated. Our parser and IntelliJ's PSI both
// produce this, and the framework rules read nothing else.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "model/method_body.hpp"
#include "model/span.hpp"

namespace afv {

struct ClassDecl;

/// A constant whose text is written as one plain string literal, or that comes from a library.
struct TextConstant {
  std::string owner;  ///< The binary name of its class.
  std::string name;
  std::string file;  ///< Empty for one from a library.
  Span literal;      ///< With the quotes.
};

/// One value of an annotation's attribute.
struct Value {
  enum class Kind : uint8_t { String, Number, Boolean, Class, EnumConstant, Unknown };

  Kind kind = Kind::Unknown;
  bool isLiteral = false;  ///< Written as one plain string literal, so `span` covers its quotes and nothing else.
  /// String: its value. Class: the binary name. EnumConstant: the simple name. Unknown: the expression as written.
  std::string text;
  int64_t number = 0;                      ///< Number, and Boolean as 0 or 1.
  const ClassDecl* declaration = nullptr;  ///< Class, if it is declared in the sources.
  Span span;
  /// The constant that holds its text, if it names that one or another name for it. Null for computed text.
  std::shared_ptr<const TextConstant> constant;
};

/// An attribute as written. Defaults are not filled in, and a single value is a list of one.
struct Attribute {
  std::string name;
  std::vector<Value> values;
};

struct Annotation {
  std::string type;  ///< The binary name, or the name as written if it could not be resolved.
  const ClassDecl* declaration = nullptr;
  std::vector<Attribute> attributes;
  Span span;  ///< From `@` to the end of the name.

  const Attribute* find(std::string_view name) const {
    for (const Attribute& attribute : attributes)
      if (attribute.name == name) return &attribute;
    return nullptr;
  }
};

inline const Annotation* findAnnotation(const std::vector<Annotation>& annotations, std::string_view type) {
  for (const Annotation& annotation : annotations)
    if (annotation.type == type) return &annotation;
  return nullptr;
}

/// An erased type.
struct TypeRef {
  enum class Kind : uint8_t {
    Primitive,
    Class,
    Interface,
    Library,     ///< `name` is certain, but not whether it is a class or an interface.
    Unresolved,  ///< `name` is as written.
  };

  Kind kind = Kind::Unresolved;
  uint8_t dimensions = 0;
  std::string name;  ///< The binary name of the element type, or a primitive's keyword.

  bool operator==(const TypeRef& other) const { return name == other.name && dimensions == other.dimensions; }
};

enum class Visibility : uint8_t { Private, Package, Protected, Public };

struct Parameter {
  TypeRef type;
  std::vector<Annotation> annotations;
};

/// A method or constructor. Implicit modifiers, such as those of interface members, are filled in.
struct MethodDecl {
  std::string name;
  const ClassDecl* owner = nullptr;
  Visibility visibility = Visibility::Package;
  bool isStatic = false;
  bool isAbstract = false;
  bool isFinal = false;
  bool returnsVoid = false;
  bool doesNothing = false;  ///< Its body is known to be empty, or to start by throwing.
  TypeRef returnType;        ///< Known only if a framework may call the method, and it returns a value.
  std::vector<Parameter> parameters;
  /// The erased signatures of the generic methods that it overrides, where they differ from its own. The compiler adds
  /// a bridge method for each, with the same annotations.
  std::vector<std::vector<TypeRef>> bridges;
  std::vector<Annotation> annotations;
  std::vector<std::string> superCalls;     ///< Each `name` of a `super.name(` in the body, once.
  std::shared_ptr<const MethodBody> body;  ///< Null unless it was read, which only a few kinds of method are.
  Span nameSpan;
  Span headerSpan;  ///< From the first annotation or modifier to the end of the signature, without the body.
};

struct ClassDecl {
  enum class Kind : uint8_t { Class, Interface, Enum, Record, Annotation };

  std::string name;  ///< The binary name, as `shop.Outer$Inner`.
  std::string package;
  Kind kind = Kind::Class;
  Visibility visibility = Visibility::Package;
  bool isStatic = false;
  bool isAbstract = false;    ///< True for interfaces too.
  bool isIncomplete = false;  ///< Its file has a syntax error, so members may be missing.
  bool isOutdated = false;    ///< It was read from a class file, and its source has changed since.
  bool hasJdkInterface = false;
  const ClassDecl* outer = nullptr;
  std::vector<const ClassDecl*> nested;
  const ClassDecl* superclass = nullptr;  ///< Supertype links never form a cycle.
  std::vector<const ClassDecl*> interfaces;
  /// Supertypes outside the sources, by name. Those of the JDK hold no tests and are left out.
  std::string unknownSuperclass;
  std::vector<std::string> unknownInterfaces;
  std::vector<Annotation> annotations;
  std::vector<MethodDecl> methods;
  std::vector<MethodDecl> constructors;  ///< Only those that are written.
  std::string file;                      ///< Empty for a class from a library.
  std::string library;                   ///< The jar's file name, for a class from a library.
  Span nameSpan;
  Span superclassSpan;
};

struct PackageDecl {
  std::vector<Annotation> annotations;  ///< From its package-info.java.
  std::string file;
  bool mayHoldMore = false;  ///< Its folder has a damaged Java file, or one of another language that is not read.
};

/// What is known about the classes that a module's tests can see besides those of Java sources.
struct ModuleDecl {
  /// All of them were searched, so a class that a suite or build file names and that is not declared does not exist,
  /// unless it is a type of the JDK or of a framework, or the build generates its source.
  bool hasWholeClassPath = false;
  /// Its Kotlin, Groovy and Scala test sources that are not compiled as they are now. They may hold any test or group.
  std::vector<std::string> uncompiledTests;
};

/// Every class that may hold tests, with all that its supertypes, nested classes and annotations point to.
struct Declarations {
  /// Sorted by name, then file. Two modules may each declare the same name.
  std::vector<std::unique_ptr<ClassDecl>> classes;
  /// The packages of those classes, their parents that have annotations, and the packages of classes that were asked
  /// for by name if the sources have them.
  std::map<std::string, PackageDecl, std::less<>> packages;
  /// By Module::path. One that needed no jars and has only Java sources may be left out.
  std::map<std::string, ModuleDecl, std::less<>> modules;
  /// Where several sources declare a top-level class that a suite or build file names: the source that is meant, by the
  /// class's name and the folder of that file.
  std::map<std::pair<std::string, std::string>, std::string> meantSources;
};

/// A type that a library is known to provide, so that `import library.*` can be resolved without the library.
struct LibraryType {
  std::string_view name;  ///< The binary name.
  bool isInterface = false;
};

/// The part of a binary name after its package, as `Outer$Inner`.
inline std::string_view withoutPackage(std::string_view binaryName) {
  return binaryName.substr(binaryName.rfind('.') + 1);
}

/// The part of a binary name before its last dot.
inline std::string_view packageOf(std::string_view name) {
  const size_t dot = name.rfind('.');
  return name.substr(0, dot == std::string_view::npos ? 0 : dot);
}

inline Location locationOf(const MethodDecl& method) { return {method.owner->file, method.nameSpan}; }

}  // namespace afv
