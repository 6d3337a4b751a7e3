// Reads the elements of one suite file, as TestNG's `TestNGContentHandler` does, and keeps the place of each name.

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <iterator>
#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "diagnostics/line_counter.hpp"
#include "diagnostics/reporter.hpp"
#include "frameworks/testng/suite/elements.hpp"
#include "frameworks/testng/suite/suite.hpp"
#include "frameworks/testng/suite/well_formed.hpp"
#include "support/hash_map.hpp"
#include "support/text.hpp"

namespace afv::testng {
namespace {

/// A build fills in `${name}`, and an XML parser that reads the DTD would fill in `&name;`.
bool holdsPlaceholder(std::string_view text) {
  return contains(text, "${") || text.find(';', text.find('&')) != std::string_view::npos;
}

bool isWord(std::string_view text, std::string_view word) {
  return std::ranges::equal(trim(text), word, {},
                            [](unsigned char letter) { return static_cast<char>(std::tolower(letter)); });
}

/// pugixml parses in place, so a value lies where it was written.
size_t offsetOfQuote(pugi::xml_node element, pugi::xml_attribute attribute) {
  return static_cast<size_t>(element.offset_debug() + (attribute.value() - element.name()) - 1);
}

class SuiteParser {
 public:
  SuiteParser(SuiteFile& file, std::string_view text, Reporter& reporter)
      : file_(file), text_(text), positions_(text), reporter_(reporter) {}

  void parse() {
    if (const std::optional<XmlMistake> mistake = findXmlMistake(text_)) {
      refuse("invalid-suite", {file_.path, positions_.spanOf(mistake->offset, mistake->offset + 1)},
             "this is not well-formed XML: " + mistake->problem);
      return;
    }
    pugi::xml_document document;
    document.load_buffer(text_.data(), text_.size(), pugi::parse_default | pugi::parse_comments, pugi::encoding_utf8);
    const pugi::xml_node root = document.document_element();
    if (std::string_view(root.name()) == "suite")
      readSuite(root);
    else
      refuse("invalid-suite", locate(root),
             fmt::format("this is not a TestNG suite: it starts with <{}>, not <suite>", validUtf8(root.name())));
  }

 private:
  void refuse(std::string_view code, Location location, std::string message, Location first = {}) {
    Diagnostic* diagnostic = reporter_.open(code, Severity::Error, location);
    if (!diagnostic) return;
    diagnostic->message = std::move(message);
    if (!first.file.empty()) addNote(*diagnostic, "the first is here", first);
    addConsequence(*diagnostic, refusesRun);
  }

  std::string_view keep(const char* text) { return file_.texts.emplace_back(validUtf8(text)); }

  Location locate(pugi::xml_node element) {
    const auto offset = static_cast<size_t>(element.offset_debug());
    return {file_.path, positions_.spanOf(offset, offset + std::string_view(element.name()).size())};
  }

  /// An attribute's value, located with its quotes and, as in TestNG, not trimmed.
  Entry attribute(pugi::xml_node element, const char* name) {
    const pugi::xml_attribute found = element.attribute(name);
    if (!found) return {};
    Entry entry{.text = keep(found.value()), .location = {}};
    const size_t begin = offsetOfQuote(element, found);
    entry.isLiteral = begin < text_.size() && (text_[begin] == '"' || text_[begin] == '\'');
    entry.location = entry.isLiteral
                         ? Location{file_.path, positions_.spanOf(begin, text_.find(text_[begin], begin + 1) + 1)}
                         : locate(element);
    entry.isKnown = !holdsPlaceholder(entry.text);
    return entry;
  }

  /// The same for an attribute that decides what runs.
  Entry decidingAttribute(pugi::xml_node element, const char* name) {
    const Entry entry = attribute(element, name);
    if (!entry.isKnown) notePlaceholder(entry.text, entry.location);
    return entry;
  }

  void notePlaceholder(std::string_view text, Location location) {
    settings_->placeholder = text;
    Diagnostic* diagnostic = reporter_.open("unknown-placeholder", Severity::Info, location);
    if (!diagnostic) return;
    diagnostic->message = fmt::format("\"{}\" is filled in later, so its value is unknown", text);
    diagnostic->cause = text;
  }

  std::vector<Entry> names(pugi::xml_node parent, const char* element, const char* name = "name") {
    std::vector<Entry> entries;
    for (const pugi::xml_node child : elementsOf(parent, element)) entries.push_back(decidingAttribute(child, name));
    return entries;
  }

  XmlFilter readFilter(pugi::xml_node parent) { return {names(parent, "include"), names(parent, "exclude")}; }

  void readParameters(pugi::xml_node parent, std::vector<XmlParameter>& parameters) {
    for (const pugi::xml_node child : elementsOf(parent, "parameter"))
      parameters.push_back({attribute(child, "name"), keep(child.attribute("value").value())});
  }

  void readFlag(pugi::xml_node element, const char* name, bool& flag) {
    const Entry entry = decidingAttribute(element, name);
    if (entry.isKnown && !entry.text.empty()) flag = isWord(entry.text, "true");
  }

  void readSection(pugi::xml_node element, XmlSection& section) {
    settings_ = &section.settings;
    for (const pugi::xml_attribute written : element.attributes())
      if (!holdsPlaceholder(written.value()))
        section.attributes.emplace_back(keep(written.name()), keep(written.value()));
    if (const Entry parallel = attribute(element, "parallel"); !trim(parallel.text).empty())
      settings_->parallel = isWord(parallel.text, "none") || isWord(parallel.text, "false") ? "" : trim(parallel.text);
    readFlag(element, "preserve-order", settings_->preservesOrder);
    readFlag(element, "preserve-order", settings_->statesOrder);
    readFlag(element, "group-by-instances", settings_->groupsByInstance);
    readFlag(element, "allow-return-values", settings_->allowsReturnValues);
    readFlag(element, "junit", settings_->runsJUnit);
    if (lastElementOf(element, "method-selector")) settings_->hasSelectors = true;
    if (element.attribute("object-factory")) settings_->hasObjectFactory = true;
    if (const pugi::xml_node run = lastElementOf(element, "run")) {
      section.groups = readFilter(run);
      section.hasRun = true;
    }
    for (const pugi::xml_node package : elementsOf(lastElementOf(element, "packages"), "package"))
      section.packages.push_back({decidingAttribute(package, "name"), readFilter(package)});
    readParameters(element, section.parameters);
    for (const pugi::xml_node parent : {element, element.child("classes")}) {
      if (!holdsPlaceholder(parent.child_value())) continue;
      const std::string_view text = trim(keep(parent.child_value()));
      notePlaceholder(text, locate(parent));
      section.parameters.push_back({{.text = text, .isKnown = false}, {}});
    }
  }

  XmlClass readClass(pugi::xml_node element) {
    const pugi::xml_node methods = lastElementOf(element, "methods");
    XmlClass listed{decidingAttribute(element, "name"), readFilter(methods), {}, {}};
    if (trim(listed.name.text).empty()) refuse("invalid-suite", locate(element), "this <class> has no name");
    readParameters(element, listed.parameters);
    for (const pugi::xml_node include : elementsOf(methods, "include"))
      readParameters(include, listed.includeParameters.emplace_back());
    return listed;
  }

  void readDisabledClass(pugi::xml_node element) {
    XmlClass& listed = file_.disabledClasses.emplace_back(XmlClass{.name = attribute(element, "name")});
    for (const pugi::xml_node child : elementsBelow(element, "include"))
      listed.methods.includes.push_back(attribute(child, "name"));
    for (const pugi::xml_node child : elementsBelow(element, "exclude"))
      listed.methods.excludes.push_back(attribute(child, "name"));
  }

  void listGroupNames(pugi::xml_node groups) {
    for (const std::string_view tag : {"define", "include", "exclude", "group"}) {
      for (const pugi::xml_node element : elementsBelow(groups, tag)) {
        if (Entry name = attribute(element, "name"); name.isLiteral) {
          name.location.span = insideQuotes(name.location.span);
          file_.groupNames.push_back({name, tag == "define"});
        }
        listNeededGroups(element);
      }
    }
  }

  /// Each name is found by its number, as an escape such as `&amp;` makes it longer in the text.
  void listNeededGroups(pugi::xml_node element) {
    constexpr std::string_view blanks = " \t\r\n";
    const Entry needed = attribute(element, "depends-on");
    if (!needed.isLiteral) return;
    const size_t quote = offsetOfQuote(element, element.attribute("depends-on"));
    const std::string_view upToEnd = text_.substr(0, text_.find(text_[quote], quote + 1));
    size_t end = quote + 1;
    for (const std::string_view name : split(needed.text, ' ')) {
      const size_t begin = upToEnd.find_first_not_of(blanks, end);
      if (name.empty() || begin == std::string_view::npos) continue;
      end = std::min(upToEnd.find_first_of(blanks, begin), upToEnd.size());
      file_.groupNames.push_back({{name, {file_.path, positions_.spanOf(begin, end)}, needed.isKnown, true}});
    }
  }

  void readGroups(pugi::xml_node groups, XmlTest& test) {
    for (const pugi::xml_node define : elementsOf(groups, "define"))
      test.defines.push_back({decidingAttribute(define, "name"), names(define, "include")});
    HashMap<std::string_view, Location> seen;
    for (const pugi::xml_node dependencies : elementsOf(groups, "dependencies")) {
      for (const pugi::xml_node element : elementsOf(dependencies, "group")) {
        XmlGroup group{decidingAttribute(element, "name"), {}};
        const Entry needed = decidingAttribute(element, "depends-on");
        group.written = needed.text;
        // Java's split keeps an empty name before a leading space, and drops those at the end.
        if (needed.text.starts_with(' ') && !trim(needed.text).empty())
          group.groups.push_back({needed.text.substr(0, 0), needed.location, needed.isKnown});
        for (const std::string_view name : split(needed.text, ' '))
          if (!name.empty())
            group.groups.push_back({name, needed.location, needed.isKnown, needed.isLiteral && name == needed.text});
        if (const auto [first, isNew] = seen.emplace(group.name.text, group.name.location); !isNew)
          refuse(
              "duplicate-group-dependency", group.name.location,
              fmt::format("group \"{}\" is listed twice; give all that it needs in one depends-on, with spaces between",
                          group.name.text),
              first->second);
        test.dependencies.push_back(std::move(group));
      }
    }
  }

  void readTest(pugi::xml_node element) {
    XmlTest test;
    test.file = &file_;
    test.settings = file_.settings;
    test.settings.preservesOrder = true;  // TestNG does not pass this one down.
    settings_ = &test.settings;
    bool isEnabled = true;
    readFlag(element, "enabled", isEnabled);
    if (!isEnabled) {
      for (const pugi::xml_node listed : elementsOf(element, "class")) readDisabledClass(listed);
      return;
    }
    test.name = attribute(element, "name");
    if (trim(test.name.text).empty())
      refuse("invalid-suite", locate(element), "this <test> has no name");
    else if (const auto [first, isNew] = testNames_.emplace(test.name.text, test.name.location); !isNew)
      refuse("duplicate-test-name", test.name.location,
             fmt::format("two <test> elements are named \"{}\"", test.name.text), first->second);
    readSection(element, test);
    for (const pugi::xml_node groups : elementsOf(element, "groups")) readGroups(groups, test);
    const pugi::xml_node classes = lastElementOf(element, "classes");
    for (const pugi::xml_node listed : elementsOf(classes, "class")) test.classes.push_back(readClass(listed));
    const auto hidesClass = [](pugi::xml_node node) {
      return node.type() == pugi::node_comment && contains(node.value(), "class");
    };
    test.hasClassesInComments = test.classes.empty() && element.find_node(hidesClass);
    file_.tests.push_back(std::move(test));
  }

  void readSuite(pugi::xml_node suite) {
    RunOptions unused;
    settings_ = &unused;
    if (trim(attribute(suite, "name").text).empty()) refuse("invalid-suite", locate(suite), "this <suite> has no name");
    for (ElementFault& fault : findElementFaults(suite))
      refuse("invalid-suite", locate(fault.element), std::move(fault.message));
    file_.includedFiles = names(suite, "suite-file", "path");
    if (const std::vector<pugi::xml_node> lists = elementsBelow(suite, "listeners"); !lists.empty())
      file_.listeners = names(lists.back(), "listener", "class-name");
    readSection(suite, file_);
    for (const pugi::xml_node test : elementsBelow(suite, "test")) readTest(test);
    for (const pugi::xml_node groups : elementsBelow(suite, "groups")) listGroupNames(groups);
    settings_ = nullptr;
  }

  SuiteFile& file_;
  std::string_view text_;
  LineCounter positions_;
  Reporter& reporter_;
  RunOptions* settings_ = nullptr;  ///< Those of the element that is being read.
  HashMap<std::string_view, Location> testNames_;
};

}  // namespace

void parseSuiteFile(SuiteFile& file, std::string_view text, Reporter& reporter) {
  SuiteParser(file, withoutByteOrderMark(text), reporter).parse();
}

}  // namespace afv::testng
