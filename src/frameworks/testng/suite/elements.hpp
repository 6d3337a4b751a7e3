#pragma once
// Finds elements as TestNG's `TestNGContentHandler` meets them: by their names, whatever is wrapped around them.

#include <pugixml.hpp>
#include <string>
#include <string_view>
#include <vector>

namespace afv::testng {

/// The elements of this name at any depth.
std::vector<pugi::xml_node> elementsBelow(pugi::xml_node parent, std::string_view name);

/// The same without those of a `<test>`, `<class>`, `<include>` or `<suite-file>` below it, which have their own.
std::vector<pugi::xml_node> elementsOf(pugi::xml_node parent, std::string_view name);

/// Of repeated `<classes>`, `<methods>` and the like, TestNG keeps the last. Null if there is none.
pugi::xml_node lastElementOf(pugi::xml_node parent, std::string_view name);

struct ElementFault {
  pugi::xml_node element;
  std::string message;
};

/// The elements on which TestNG's handler throws, for their place or for an attribute.
std::vector<ElementFault> findElementFaults(pugi::xml_node suite);

}  // namespace afv::testng
