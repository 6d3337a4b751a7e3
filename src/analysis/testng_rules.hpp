#pragma once

#include <functional>
#include <memory>
#include <span>
#include <string>

#include "frameworks/testng/testng.hpp"

namespace afv::analysis {

/// Applies TestNG's rules under the right version: the user's, or else the build's. Where a build states none, the
/// latest is assumed, and only what all releases refuse is an error. Any thread may use it.
class TestngRules {
 public:
  TestngRules(const Declarations& declarations, TextSource read, std::span<const std::string> javaFiles,
              std::string usersVersion)
      : inventory_(testng::takeInventory(declarations, std::move(read), javaFiles)),
        usersVersion_(std::move(usersVersion)) {}

  /// In each of these, `options.version` is filled in.
  testng::RunFindings forModule(const Module& module, std::span<const ClassDecl* const> classes,
                                const testng::Options& options) const;
  testng::RunFindings forSuite(const Module& module, const testng::Suite& suite, const testng::Options& options) const;
  testng::RunFindings forPickedClasses(const Module& module, std::span<const ClassDecl* const> classes,
                                       const testng::Options& options) const;

 private:
  using Apply = std::function<testng::RunFindings(const testng::Options&)>;

  testng::RunFindings underVersion(const Module& module, testng::Options options, const Apply& apply) const;

  std::shared_ptr<const testng::Inventory> inventory_;
  std::string usersVersion_;
};

}  // namespace afv::analysis
