#pragma once

#include "analysis/sources.hpp"
#include "lang/resolve/searched_files.hpp"

namespace afv::analysis {

/// Chooses the files in which to look for tests. It reads the likely ones while the build files are being read.
resolve::SearchedFiles chooseSearchedFiles(workspace::Workspace& workspace, const Inputs& inputs);

}  // namespace afv::analysis
