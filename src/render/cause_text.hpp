#pragma once

// The words about a root cause that the terminal and Markdown share.

#include <string>
#include <string_view>
#include <vector>

#include "render/view.hpp"
#include "results/explain/digest.hpp"

namespace afv::render {

/// The first few lines of the message that are not blank, and the exception's deepest cause if that adds anything.
std::vector<std::string> messageLinesOf(std::string_view message, std::string_view trace);

/// As `src/PayTest.java:41`, or `shop.PayTest:41` without sources; empty if nothing is known.
std::string placeOfFailure(const results::PlacedFailure& failure, std::string_view shownFile);

/// The source line at that place, without its indentation; empty if it cannot be read.
std::string sourceLineOfFailure(const results::PlacedFailure& failure, const View& view);

/// How many of a cause's distinct failures the terminal and Markdown show.
inline constexpr size_t mostFailuresOfCause = 10;

/// What to do about tests without a result; empty if there are none.
std::string_view adviceOn(const results::RunSummary& summary);

/// As "blocked 4 tests"; empty for none.
std::string blockedCountText(const results::RootCause& cause);

/// A blocked test's name, without its class if that is the cause's.
std::string nameBesideCause(const TestOutcome& blocked, const results::RootCause& cause);

/// As "and 12 more"; empty if the excerpt is the whole list.
std::string restOfExcerpt(size_t shown, size_t total);

}  // namespace afv::render
