// Parses each line's JSON into the class that the line names, and prints it as JSON again.
import 'dart:convert';
import 'dart:io';

import 'package:dicehall/api.dart';

void main() async {
  await for (final line in stdin.transform(utf8.decoder).transform(LineSplitter())) {
    final space = line.indexOf(' ');
    final json = jsonDecode(line.substring(space + 1));
    print(jsonEncode(ApiClient.fromJson(json, line.substring(0, space))));
  }
}
