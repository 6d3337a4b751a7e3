#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "lang/resolve/symbol_table.hpp"
#include "model/declarations.hpp"

namespace afv::resolve {

/// The declarations of the result. Each starts empty, so that others can point to it before it is filled in. Any thread
/// may call `declarationOf` and `claim`, and only the one that fills a declaration in may look into it.
class DeclaredClasses {
 public:
  /// What has been pointed to, and still has to be filled in.
  struct Waiting {
    std::vector<FileId> files;
    std::vector<const Symbol*> compiled;
  };

  explicit DeclaredClasses(const SymbolTable& table) : table_(table), files_(table.sources().size()) {}

  /// Null for a type that we cannot read. A source class brings all others of its file into the result.
  ClassDecl* declarationOf(const Symbol* type);
  /// Whether the caller is the first to ask for the file, and so must fill it in.
  bool claim(FileId file);

  Waiting takeWaiting();
  /// Sorted as `Declarations::classes` is.
  std::vector<std::unique_ptr<ClassDecl>> takeAll();

 private:
  struct File {
    std::vector<std::unique_ptr<ClassDecl>> classes;  ///< In the order of `FileSymbols::all`.
    std::atomic<bool> isTakenIn = false;              ///< `classes` is complete, and may be read without the lock.
    std::atomic<bool> isClaimed = false;
  };

  const SymbolTable& table_;
  std::mutex mutex_;
  std::vector<File> files_;
  HashMap<const Symbol*, std::unique_ptr<ClassDecl>> compiled_;
  Waiting waiting_;
};

}  // namespace afv::resolve
