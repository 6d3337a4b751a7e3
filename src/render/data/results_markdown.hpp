#pragma once

#include <string>

#include "render/view.hpp"

namespace afv::render {

/// The view's run, which must not be null, for a CI job's summary. Users' text stands only in code spans and blocks.
std::string resultsMarkdown(const View& view);

}  // namespace afv::render
