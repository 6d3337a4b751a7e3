#pragma once

// The words about a history of runs that the terminal, Markdown and the panel share.

#include <string>
#include <string_view>
#include <vector>

#include "history/history.hpp"
#include "render/step_summary.hpp"

namespace afv::render {

/// One ranking, as it is shown.
struct HistorySection {
  std::string_view title;
  history::Ranking tests;
  /// What the test is ranked by, as "failed in 4 of 12 runs"; empty if it is not in the ranking.
  std::string (*figureOf)(const history::TestHistory&, const history::History&) = nullptr;
  bool showsMessages = false;
};

/// Those that are not empty.
std::vector<HistorySection> sectionsOf(const history::History& history);

/// As "12 runs, from 41 to 52, of which 5 had failures".
std::string headlineOf(const history::History& history);

/// Sentences on the order of the runs, and on what they cannot show.
std::vector<std::string> notesOn(const history::History& history);

std::string nameOf(const history::TestHistory& test);

/// As "set-up" or "failing since run 51".
std::vector<std::string> remarksOn(const history::TestHistory& test, const history::History& history);

/// All of its figures and remarks, as "failed in 4 of 12 runs" and "5 flips".
std::vector<std::string> factsAbout(const history::TestHistory& test, const history::History& history);

/// One run in a strip.
struct StripCell {
  DisplayState state = DisplayState::NotRun;
  std::string_view word;
  std::string duration;  ///< May be empty.
};

/// The last runs, oldest first.
std::vector<StripCell> stripOf(const history::TestHistory& test, const history::History& history);

/// As "Oldest first: ✓ passed, ✗ failed, …".
std::string stripLegend();

}  // namespace afv::render
