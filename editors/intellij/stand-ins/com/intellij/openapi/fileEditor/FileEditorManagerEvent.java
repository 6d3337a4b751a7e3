package com.intellij.openapi.fileEditor;

public final class FileEditorManagerEvent {}
