#pragma once

#include <span>
#include <vector>

#include "frameworks/sharing/suite_orders.hpp"
#include "hidden/needs.hpp"
#include "model/diagnostic.hpp"

namespace afv::hidden {

/// One `undeclared-dependency` for each running class that has a reader. `needs` are sorted by reader.
std::vector<Diagnostic> warningsOf(const CodeIndex& index, const Scope& scope, std::span<const Need> needs,
                                   const sharing::SuiteOrders& suites);

}  // namespace afv::hidden
