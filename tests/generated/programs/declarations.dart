// What the generated client names from the packages http, collection and intl.
// It is enough to compile the client and to parse JSON, but it can send nothing.

class _Declared {
  const _Declared();
  dynamic noSuchMethod(Invocation call) => super.noSuchMethod(call);
}

class DeepCollectionEquality extends _Declared {
  const DeepCollectionEquality();
  bool equals(Object? one, Object? other);
}

class DateFormat extends _Declared {
  DateFormat(String pattern);
  String format(DateTime date);
}

class Client extends _Declared {
  Future<Object> send(Object request);
}

abstract class ClientException implements Exception {}

abstract class Response {
  external static Future<Response> fromStream(Object stream);
  int get statusCode;
  String get body;
  List<int> get bodyBytes;
  Map<String, String> get headers;
}

abstract class MultipartFile {
  int get length;
  Stream<List<int>> finalize();
}

class MultipartRequest extends _Declared {
  MultipartRequest(String method, Uri url, {Future<void>? abortTrigger});
  dynamic headers, fields, files, sink, contentLength, body, bodyBytes, bodyFields;
}

typedef AbortableRequest = MultipartRequest;
typedef AbortableStreamedRequest = MultipartRequest;
typedef AbortableMultipartRequest = MultipartRequest;
