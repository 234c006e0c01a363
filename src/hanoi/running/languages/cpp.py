"""C++, which is built, run and traced as C is."""

import tree_sitter_cpp
from tree_sitter import Language

from hanoi.running.languages.c import C


class Cpp(C):
    lexer = "cpp"
    grammar = Language(tree_sitter_cpp.language())
    ending = ".cpp"
    compilers = ("g++", "c++", "clang++")
    compiler_variable = "CXX"
    flags = ()
