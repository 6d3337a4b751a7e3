// Tells files of one name apart, for the title of the panel's tab.
#include "features/editor/panel/tab_title.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <ranges>
#include <set>
#include <string_view>
#include <vector>

#include "support/paths.hpp"
#include "support/text.hpp"
#include "workspace/walk.hpp"

namespace afv::features {
namespace {

std::vector<std::string> pathsOfSameName(OpenProjects& projects, const std::string& path) {
  std::vector<std::string> others;
  for (Project* project : projects.all()) {
    const workspace::Listing& listing = project->workspace().list();
    for (const std::vector<std::string>* files : {&listing.javaFiles, &listing.xmlFiles})
      for (const std::string& file : *files)
        if (fileNameOf(file) == fileNameOf(path)) others.push_back(project->pathOf(file));
  }
  std::erase(others, path);
  return others;
}

/// As "admin" or "web/…/v2"; empty if no other file has the name.
std::string distinguishingFoldersOf(OpenProjects& projects, const std::string& path) {
  const std::vector<std::string_view> own = split(path, '/');
  // For each other file, the innermost of our folders that differs from its own.
  std::set<size_t> telling;
  for (const std::string& other : pathsOfSameName(projects, path)) {
    const std::vector<std::string_view> parts = split(other, '/');
    const auto differing = std::ranges::mismatch(std::views::reverse(own), std::views::reverse(parts)).in1;
    if (differing != own.rend()) telling.insert(static_cast<size_t>(own.rend() - differing) - 1);
  }
  std::string folders;
  for (const size_t index : telling) {
    if (!folders.empty()) folders += telling.contains(index - 1) ? "/" : "/…/";
    folders += own[index];
  }
  return validUtf8(folders);
}

}  // namespace

std::string tabTitleOf(OpenProjects& projects, const Flows& flows) {
  const std::vector<std::string>& files = flows.target.paths;
  const std::string title = titleOf(flows.root, files, 1);
  const std::string folders = distinguishingFoldersOf(projects, joinPath(flows.root, files.front()));
  return folders.empty() ? title : fmt::format("{} ({})", title, folders);
}

}  // namespace afv::features
