// Collects each place in annotations and suite files where a name is declared or used.

#include "frameworks/testng/names/mentions.hpp"

#include <optional>
#include <utility>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/suite/suite.hpp"

namespace afv::testng {
namespace {

/// What the values of an attribute name, if anything.
std::optional<Mention> roleOfAttribute(std::string_view annotation, std::string_view attribute) {
  const bool surroundsGroups = annotation == "BeforeGroups" || annotation == "AfterGroups";
  if (annotation.empty()) return {};
  if (attribute == "dependsOnMethods") return Mention{NameKind::Method};
  if (attribute == "dataProvider") return Mention{NameKind::Provider};
  if (attribute == "name" && annotation == "DataProvider") return Mention{NameKind::Provider, true};
  if (attribute == "groups") return Mention{NameKind::Group, annotation == "Test"};
  if (attribute == "dependsOnGroups" || attribute == "onlyForGroups" || (attribute == "value" && surroundsGroups))
    return Mention{NameKind::Group};
  return {};
}

class MentionFinder {
 public:
  explicit MentionFinder(const Declarations& declarations) : declarations_(declarations) {}

  void addClass(const ClassDecl& type) {
    found.push_back({NameKind::Class, true, false, type.name, {type.file, type.nameSpan}, &type});
    addAnnotations(type.annotations, type, nullptr);
    for (const MethodDecl& constructor : type.constructors) addAnnotations(constructor.annotations, type, &constructor);
    for (const MethodDecl& method : type.methods) {
      const NameKind kind = findTestng(method.annotations, "DataProvider") ? NameKind::Provider : NameKind::Method;
      found.push_back({kind, true, false, method.name, locationOf(method), &type, &method});
      addAnnotations(method.annotations, type, &method);
    }
  }

  void addSuite(const Suite& suite) {
    suite_ = &suite;
    for (const SuiteFile& file : suite.files) {
      found.push_back(
          {.kind = NameKind::SuiteFile, .declares = true, .text = file.path, .name = {file.path}, .suite = suite_});
      addEntries(NameKind::SuiteFile, file.includedFiles);
      addEntries(NameKind::Listener, file.listeners);
      for (const XmlGroupName& group : file.groupNames) addName(NameKind::Group, group.name, nullptr, group.isDefined);
      addPackages(file);
      addListedClasses(file.disabledClasses, file);
      for (const XmlTest& test : file.tests) {
        addPackages(test);
        addListedClasses(test.classes, file);
      }
    }
  }

  std::vector<Mention> found;

 private:
  void addAnnotations(const std::vector<Annotation>& annotations, const ClassDecl& type, const MethodDecl* method) {
    for (const Annotation& annotation : annotations) {
      for (const Attribute& attribute : annotation.attributes) {
        const std::optional<Mention> role = roleOfAttribute(testngName(annotation), attribute.name);
        if (!role) continue;
        for (const Value& value : attribute.values) {
          const Location name{type.file, value.isLiteral ? insideQuotes(value.span) : value.span};
          found.push_back(
              {role->kind, role->declares, value.isLiteral, value.text, name, &type, method, &annotation, &value});
          found.back().isKnown = value.kind == Value::Kind::String;
        }
      }
    }
  }

  void addName(NameKind kind, const Entry& entry, const ClassDecl* type, bool declares) {
    found.push_back({.kind = kind,
                     .declares = declares,
                     .isInQuotes = true,
                     .text = entry.text,
                     .name = entry.location,
                     .type = type,
                     .suite = suite_,
                     .isKnown = entry.isKnown});
  }

  void addEntry(NameKind kind, Entry entry, const ClassDecl* type = nullptr) {
    if (!entry.isLiteral) return;
    entry.location.span = insideQuotes(entry.location.span);
    addName(kind, entry, type, false);
  }

  void addEntries(NameKind kind, const std::vector<Entry>& entries, const ClassDecl* type = nullptr) {
    for (const Entry& entry : entries) addEntry(kind, entry, type);
  }

  void addPackages(const XmlSection& section) {
    for (const XmlPackage& package : section.packages) addEntry(NameKind::Package, package.name);
  }

  void addListedClasses(const std::vector<XmlClass>& classes, const SuiteFile& file) {
    for (const XmlClass& listed : classes) {
      const ClassDecl* type = reflection::findClass(declarations_, listed.name.text, file.path);
      addEntry(NameKind::Class, listed.name);
      addEntries(NameKind::Method, listed.methods.includes, type);
      addEntries(NameKind::Method, listed.methods.excludes, type);
    }
  }

  const Declarations& declarations_;
  const Suite* suite_ = nullptr;
};

}  // namespace

std::optional<Location> Mention::editableText() const {
  if (isInQuotes && !name.file.empty()) return name;
  if (!value || !value->constant || value->constant->file.empty()) return {};
  return Location{value->constant->file, insideQuotes(value->constant->literal)};
}

bool holdsGroups(const Annotation& annotation, const Attribute& attribute) {
  const std::optional<Mention> role = roleOfAttribute(testngName(annotation), attribute.name);
  return role && role->kind == NameKind::Group;
}

std::vector<Mention> mentionsIn(const Declarations& declarations, std::span<const Suite* const> suites) {
  MentionFinder finder(declarations);
  for (const auto& type : declarations.classes)
    if (!type->file.empty()) finder.addClass(*type);
  for (const Suite* suite : suites) finder.addSuite(*suite);
  return std::move(finder.found);
}

std::vector<Mention> mentionsInJars(const Declarations& declarations) {
  MentionFinder finder(declarations);
  for (const auto& type : declarations.classes)
    if (type->file.empty()) finder.addClass(*type);
  return std::move(finder.found);
}

}  // namespace afv::testng
