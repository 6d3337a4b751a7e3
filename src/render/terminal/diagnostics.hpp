#pragma once

#include <span>
#include <string>

#include "render/view.hpp"

namespace afv::render {

struct CheckListing {
  bool wantsAll = false;  ///< Otherwise a long list is cut to a few screens.
  std::string since;      ///< The revision, if only new findings are listed.
};

/// What `check` prints: errors and then warnings as a compiler would, with source line, caret, notes and fix, then a
/// line for each notice, and a count.
std::string checkText(const View& view, Terminal terminal, const CheckListing& listing = {});

/// The same list of some findings, without the count.
std::string findingsText(const View& view, std::span<const Diagnostic> findings, Terminal terminal, bool wantsAll);

/// What the other commands print beside their result: the worst few of the analysis's diagnostics, and the run's.
std::string briefDiagnosticsText(const View& view, Terminal terminal);

}  // namespace afv::render
