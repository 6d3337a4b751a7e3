#pragma once

// Suite files as written.

#include <deque>
#include <string>
#include <utility>
#include <vector>

#include "diagnostics/reporter.hpp"
#include "frameworks/testng/classes/definition.hpp"

namespace afv::testng {

/// The names of an element's `<include>` and `<exclude>` children.
struct XmlFilter {
  std::vector<Entry> includes;
  std::vector<Entry> excludes;

  bool empty() const { return includes.empty() && excludes.empty(); }
};

struct XmlParameter {
  Entry name;
  std::string_view value;
};

struct XmlClass {
  Entry name;
  XmlFilter methods;
  std::vector<XmlParameter> parameters;
  std::vector<std::vector<XmlParameter>> includeParameters;  ///< For each of `methods.includes`.
};

struct XmlPackage {
  Entry name;
  XmlFilter filter;
};

/// A `<define>` with its members, or a `<group>` of `<dependencies>` with the groups that it needs.
struct XmlGroup {
  Entry name;
  std::vector<Entry> groups;
  std::string_view written;  ///< The whole of `depends-on`.
};

/// One group's name within a `<groups>`. Its span leaves out the quotes, which several names may share.
struct XmlGroupName {
  Entry name;
  bool isDefined = false;  ///< It is the name of a `<define>`.
};

/// The switches of a run. A `<test>` takes them from its `<suite>` unless it says otherwise.
struct RunOptions {
  std::string_view parallel;  ///< Empty if it is sequential.
  bool preservesOrder = true;
  bool statesOrder = false;  ///< It is not just by default that the order is preserved.
  bool groupsByInstance = false;
  bool allowsReturnValues = false;
  bool hasSelectors = false;
  bool hasObjectFactory = false;
  bool runsJUnit = false;
  std::string_view placeholder;  ///< One that leaves open which tests run, or how.
};

/// What both `<suite>` and `<test>` can hold.
struct XmlSection {
  RunOptions settings;
  XmlFilter groups;
  bool hasRun = false;  ///< It has a `<run>`, even an empty one.
  std::vector<XmlPackage> packages;
  std::vector<XmlParameter> parameters;
  std::vector<std::pair<std::string_view, std::string_view>> attributes;  ///< All without a placeholder.
};

struct SuiteFile;

struct XmlTest : XmlSection {
  const SuiteFile* file = nullptr;
  Entry name;
  std::vector<XmlClass> classes;
  bool hasClassesInComments = false;
  std::vector<XmlGroup> defines;
  std::vector<XmlGroup> dependencies;
};

struct SuiteFile : XmlSection {
  std::string path;
  const SuiteFile* parent = nullptr;
  std::vector<Entry> includedFiles;
  std::vector<Entry> listeners;
  std::vector<XmlTest> tests;             ///< The enabled ones.
  std::vector<XmlClass> disabledClasses;  ///< Those of the others, which TestNG loads all the same.
  std::vector<XmlGroupName> groupNames;   ///< All that are written, also where TestNG passes over them.
  std::deque<std::string> texts;          ///< What its entries point into.
};

struct Suite {
  std::deque<SuiteFile> files;
  std::vector<const SuiteFile*> runningOrder;
  std::vector<Diagnostic> diagnostics;
  std::string unreadFile;  ///< One of its files whose tests are unknown; may be empty.
};

/// The note on a fault, in a suite file or in a class, that stops everything.
inline constexpr Consequence refusesRun{"TestNG refuses the whole run, and no test starts",
                                        "if so, no test would start"};

/// Fills in a file whose `path` is set, from its decoded text.
void parseSuiteFile(SuiteFile& file, std::string_view text, Reporter& reporter);

}  // namespace afv::testng
