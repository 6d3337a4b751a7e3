#pragma once

#include <span>
#include <string>

#include "render/terminal/terminal_text.hpp"
#include "render/view.hpp"
#include "results/explain/run_summary.hpp"

namespace afv::render {

/// The last run by root cause. The view must have a run.
std::string resultsText(const View& view, const Terminal& terminal);

// The parts that `show --results` prints too.

/// Each failure with its messages, for those that no step of a flow shows.
void addFailuresWithoutStep(TerminalText& text, std::span<const TestOutcome* const> failures);

/// The errors that stopped the tests, why the run is incomplete, its totals by context, and its verdict.
void addRunVerdict(TerminalText& text, const View& view, const results::RunSummary& summary);

}  // namespace afv::render
