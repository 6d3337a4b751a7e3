// Reads the poms within the project, and follows their lists of modules.

#include "build/maven/project_poms.hpp"

#include "support/paths.hpp"

namespace afv::build {

FileText ProjectPoms::read(const std::string& path) const {
  if (isWithin(path, ".")) return read_(path);
  return machine_.read(machine_.absolutePath(path));
}

const PomFile& ProjectPoms::load(const std::string& path) const {
  return *files_.get(path, [&](std::optional<PomFile>& file) {
    const bool isOutside = !isWithin(path, ".") && !machine_.root.empty();
    file.emplace(isOutside ? machine_.absolutePath(path) : path, read(path));
  });
}

std::string ProjectPoms::pomPathAt(const PomFile& from, std::string_view written) {
  if (isNetworkPath(written)) return withForwardSlashes(written);
  const std::string path = joinPath(folderOf(from.path), withForwardSlashes(written));
  return path.ends_with(".xml") ? path : joinPath(path, "pom.xml");
}

const std::vector<ListedModule>& ProjectPoms::modulesOf(const PomFile& aggregator) const {
  return modules_.get(aggregator.path, [&](std::vector<ListedModule>& modules) {
    for (const PomSection& section : aggregator.sections)
      for (const char* list : {"modules", "subprojects"})
        for (const XmlElement& entry : section.node.child(list))
          modules.push_back({&section, pomPathAt(aggregator, entry.text())});
    // Maven 4 takes all the folders beside a pom that lists nothing.
    const XmlElement& root = aggregator.root;
    const bool isOfMaven4 =
        textOf(root, "modelVersion") > "4.0.0" || root.attribute("xmlns") > "http://maven.apache.org/POM/4.0.0";
    if (!isOfMaven4 || textOf(root, "packaging") != "pom" || root.child("modules") || root.child("subprojects")) return;
    for (const std::string& name : machine_.list(machine_.absolutePath(folderOf(aggregator.path))))
      if (const std::string path = pomPathAt(aggregator, name + "/pom.xml"); load(path).problem.empty())
        modules.push_back({&aggregator.sections.front(), path});
  });
}

const std::vector<ListedModule>& ProjectPoms::routeTo(const std::string& pomPath) const {
  return routes_.get(pomPath, [&](std::vector<ListedModule>& route) { route = searchRouteTo(pomPath); });
}

std::vector<ListedModule> ProjectPoms::searchRouteTo(const std::string& pomPath) const {
  std::vector<ListedModule> route;
  std::string top = pomPath;
  for (std::string_view folder = folderOf(pomPath); !folder.empty(); folder = folderOf(folder)) {
    const std::string above = joinPath(folder, "pom.xml");
    // Nearly always the way leads straight down, and then no other module's pom needs reading.
    for (const bool isDirect : {true, false}) {
      std::vector<ListedModule> longer;
      HashSet<std::string> seen;
      if (above == top || !findRoute(above, top, isDirect, longer, seen)) continue;
      route.insert(route.begin(), longer.begin(), longer.end());
      top = above;
    }
    if (folder == ".") break;
  }
  return route;
}

bool ProjectPoms::findRoute(const std::string& from, const std::string& wanted, bool isDirect,
                            std::vector<ListedModule>& route, HashSet<std::string>& seen) const {
  if (from == wanted) return true;
  if (route.size() >= deepestNesting || !seen.insert(from).second) return false;
  for (const ListedModule& module : modulesOf(load(from))) {
    if (isDirect && !isWithin(wanted, folderOf(module.pomPath))) continue;
    route.push_back(module);
    if (findRoute(module.pomPath, wanted, isDirect, route, seen)) return true;
    route.pop_back();
  }
  return false;
}

}  // namespace afv::build
