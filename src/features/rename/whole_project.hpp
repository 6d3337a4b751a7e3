#pragma once

#include <string>
#include <vector>

#include "analysis/suites.hpp"
#include "features/editor/open_projects.hpp"
#include "frameworks/testng/names/mentions.hpp"

namespace afv::features {

/// A copy of an open project on which edits can be tried. It is read afresh, since an edit must fit the text on disk,
/// and with all that the settings or the workspace folders leave out.
struct WholeProject {
  WholeProject(const OpenProjects& projects, const Project& open);

  Project project;
  analysis::Request request;
  // These stay as they were before any edit.
  Analysis analysis;
  std::vector<analysis::SuiteInput> suites;
  std::vector<testng::Mention> mentions;  ///< With those in jars.
  std::vector<std::string> files;         ///< Of every kind, with the hidden ones of Maven and of CI services.
};

}  // namespace afv::features
