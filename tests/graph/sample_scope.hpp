#pragma once

#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "model/scope.hpp"

namespace afv::test {

/// A scope made without any Java. Its tests run in the order in which they are added.
class SampleScope {
 public:
  /// `ids` are separated by spaces, as "A::a A::b". One without a class belongs to `T`.
  explicit SampleScope(std::string_view ids = {});
  /// The tests s0, s1, ... in classes of `classSize`.
  SampleScope(size_t count, size_t classSize);
  SampleScope(const SampleScope&) = delete;
  SampleScope& operator=(const SampleScope&) = delete;

  TestNode& add(std::string_view id, NodeKind kind = NodeKind::Test);
  /// Each word of `chains` is a chain of dependencies, as "a>b>c".
  void link(std::string_view chains);
  void addGroup(std::string_view name, std::string_view members, std::string_view dependents);

  std::vector<NodeIndex> indexesOf(std::string_view ids) const;
  std::vector<Call> callsOf(std::string_view ids) const;
  /// The method names, separated by spaces.
  std::string namesOf(const std::vector<NodeIndex>& nodes) const;

  Scope scope;

 private:
  std::deque<ClassDecl> classes_;
  std::deque<MethodDecl> methods_;
};

std::string namesOf(const Scope& scope, const std::vector<NodeIndex>& nodes);
std::string namesOf(const Scope& scope, const std::vector<Call>& calls);

/// Within a RapidCheck property: a number that shrinks towards 0.
uint32_t randomBelow(uint32_t end);

/// Within a RapidCheck property: adds random edges and groups, which may form cycles only if `mayCycle`.
void addRandomLinks(Scope& scope, bool mayCycle);

/// `needs[a][b]`: a needs b directly, with the groups spelled out as pairs.
using Needs = std::vector<std::vector<bool>>;
Needs directNeeds(const Scope& scope);
Needs transitiveNeeds(Needs needs);

/// Checks a property from a fixed seed, and fails the test with the smallest counter-example.
void checkSeeded(const std::function<void()>& property);

}  // namespace afv::test
