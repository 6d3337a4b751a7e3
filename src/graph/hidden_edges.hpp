#pragma once

#include <string>
#include <vector>

#include "graph/flow.hpp"

namespace afv::graph {

/// As "token, userId".
std::string fieldsOf(const Edge& edge);

/// As "CartTest::pay reads token, which LoginTest::signIn assigns".
std::string describeHiddenEdge(const Scope& scope, const Edge& edge);

/// For each step, a phrase for each hidden edge that leads to it, as "token from signIn".
std::vector<std::vector<std::string>> readsOfSteps(const Flow& flow);

}  // namespace afv::graph
