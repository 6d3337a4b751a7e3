// Collects each place in annotations and suite files where a name is declared or used.

#include "frameworks/testng/names/mentions.hpp"

#include <optional>
#include <utility>

#include "frameworks/reflection/hierarchy.hpp"
#include "frameworks/testng/classes/library.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

Span insideQuotes(Span span) { return {span.line, span.column + 1, span.endLine, span.endColumn - 1}; }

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
      addSection(file);
      for (const XmlTest& test : file.tests) addTest(test);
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
        }
      }
    }
  }

  void addEntry(NameKind kind, const Entry& entry, const ClassDecl* type = nullptr, bool declares = false) {
    if (!entry.isLiteral) return;
    const Location name{entry.location.file, insideQuotes(entry.location.span)};
    found.push_back({.kind = kind,
                     .declares = declares,
                     .isInQuotes = true,
                     .text = entry.text,
                     .name = name,
                     .type = type,
                     .suite = suite_});
  }

  void addEntries(NameKind kind, const std::vector<Entry>& entries, const ClassDecl* type = nullptr) {
    for (const Entry& entry : entries) addEntry(kind, entry, type);
  }

  void addFilter(NameKind kind, const XmlFilter& filter, const ClassDecl* type = nullptr) {
    addEntries(kind, filter.includes, type);
    addEntries(kind, filter.excludes, type);
  }

  void addSection(const XmlSection& section) {
    addFilter(NameKind::Group, section.groups);
    for (const XmlPackage& package : section.packages) addEntry(NameKind::Package, package.name);
  }

  /// The groups of a `depends-on` share one pair of quotes.
  void addDependency(const XmlGroup& dependency) {
    addEntry(NameKind::Group, dependency.name);
    size_t offset = 0;
    uint32_t units = 0;
    for (Entry entry : dependency.groups) {
      Span& span = entry.location.span;
      if (span.line != span.endLine) continue;
      const size_t start = dependency.written.find(entry.text, offset);
      span.column += units + static_cast<uint32_t>(start - offset);
      const auto length = static_cast<uint32_t>(utf16Length(entry.text));
      units += static_cast<uint32_t>(start - offset) + length;
      offset = start + entry.text.size();
      span.endColumn = span.column + length + 2;
      entry.isLiteral = true;
      addEntry(NameKind::Group, entry);
    }
  }

  void addTest(const XmlTest& test) {
    addSection(test);
    for (const XmlGroup& define : test.defines) {
      addEntry(NameKind::Group, define.name, nullptr, true);
      addEntries(NameKind::Group, define.groups);
    }
    for (const XmlGroup& dependency : test.dependencies) addDependency(dependency);
    for (const XmlClass& listed : test.classes) {
      addEntry(NameKind::Class, listed.name);
      addFilter(NameKind::Method, listed.methods,
                reflection::findClass(declarations_, listed.name.text, test.file->path));
    }
  }

  const Declarations& declarations_;
  const Suite* suite_ = nullptr;
};

}  // namespace

std::vector<Mention> mentionsIn(const Declarations& declarations, std::span<const Suite* const> suites) {
  MentionFinder finder(declarations);
  for (const auto& type : declarations.classes)
    if (!type->file.empty()) finder.addClass(*type);
  for (const Suite* suite : suites) finder.addSuite(*suite);
  return std::move(finder.found);
}

std::vector<Mention> declarationsInJars(const Declarations& declarations) {
  MentionFinder finder(declarations);
  for (const auto& type : declarations.classes)
    if (type->file.empty()) finder.addClass(*type);
  std::erase_if(finder.found,
                [](const Mention& it) { return !it.declares || (it.kind == NameKind::Provider && it.value); });
  return std::move(finder.found);
}

}  // namespace afv::testng
